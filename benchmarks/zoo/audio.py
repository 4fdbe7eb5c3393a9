"""Speech recognition, enhancement and synthesis."""

import torch
import torch.nn.functional as F
import transformers
from torch import nn

from zoo.exporting import DYNAMIC, Layers, dynamo, enlivened, sound, torchscript

LENGTHS = [(2, 8000), (1, 12800), (3, 6400), (1, 24000)]


def whisper_stft(path):
    from transformers.models.whisper.modeling_whisper import WhisperEncoder

    def forward(m, audio):
        power = (
            torch.stft(audio, 400, 160, window=m.window, return_complex=True)[..., :-1].abs() ** 2
        )
        log = (m.mel @ power).clamp(min=1e-10).log10()
        return m.encoder((torch.maximum(log, log.max() - 8) + 4) / 4).last_hidden_state

    config = transformers.WhisperConfig(
        d_model=32, encoder_layers=1, encoder_attention_heads=2, encoder_ffn_dim=64,
        max_source_positions=50, init_std=0.1,
    )  # fmt: skip
    mel = torch.tensor(transformers.WhisperFeatureExtractor().mel_filters.T.copy()).float()
    window = nn.Buffer(torch.hann_window(400))
    net = Layers(forward, encoder=WhisperEncoder(config), mel=nn.Buffer(mel), window=window)
    samples = [(sound(batch, 16000),) for batch in (2, 1, 3, 4)]
    return dynamo(net, path, samples, ["audio"], ["hidden"], [{0: DYNAMIC}])


def vocos(path):
    """A vocoder that predicts a spectrum, and inverts it by overlap and add."""

    def forward(m, mel):
        size, phase = m.head(m.body(mel).transpose(1, 2)).transpose(1, 2).chunk(2, 1)
        size = size.exp().clamp(max=100)
        frames = torch.fft.irfft(torch.complex(size * phase.cos(), size * phase.sin()), 64, 1)
        length = (mel.shape[-1] - 1) * 16 + 64

        def added(x):
            return nn.functional.fold(x, (1, length), (1, 64), stride=(1, 16))[:, 0, 0, 24:-24]

        window = m.window[None, :, None]
        return added(frames * window) / added(window.square().expand(1, -1, mel.shape[-1]))

    body = nn.Sequential(nn.Conv1d(20, 32, 7, padding=3), nn.GELU(), nn.Conv1d(32, 32, 1))
    net = Layers(
        forward, body=body, head=nn.Linear(32, 66), window=nn.Buffer(torch.hann_window(64))
    )
    samples = [(torch.randn(b, 20, t),) for b, t in [(2, 40), (1, 75), (3, 23), (1, 140)]]
    return dynamo(net, path, samples, ["mel"], ["audio"], [{0: DYNAMIC, 2: DYNAMIC}])


def vits(path):
    """The architecture of Piper's voices, with its noise turned off."""
    config = transformers.VitsConfig(
        hidden_size=16, num_hidden_layers=1, ffn_dim=32, flow_size=16, spectrogram_bins=33,
        upsample_initial_channel=32, upsample_rates=[4, 4], upsample_kernel_sizes=[8, 8],
        resblock_kernel_sizes=[3], resblock_dilation_sizes=[[1, 3]], prior_encoder_num_flows=2,
        prior_encoder_num_wavenet_layers=1, duration_predictor_num_flows=2,
        duration_predictor_filter_channels=16, noise_scale=0.0, noise_scale_duration=0.0,
        speaking_rate=0.3,
    )  # fmt: skip
    net = Layers(lambda m, ids: m.net(ids).waveform, net=enlivened(transformers.VitsModel(config)))
    samples = [(torch.randint(38, (1, length)),) for length in (20, 33, 12, 60)]
    axes = {"input_ids": {1: "tokens"}, "waveform": {1: "samples"}}
    return torchscript(net, path, samples, ["input_ids"], ["waveform"], axes)


def fastspeech(path):
    """Each phoneme is repeated for its predicted duration, as in Kokoro."""

    def forward(m, phonemes):
        hidden = m.encode(m.embed(phonemes))[0]
        durations = (m.duration(hidden).sigmoid() * 8)[0, :, 0].round().clamp(min=1).long()
        frames = hidden[0].repeat_interleave(durations, 0)
        return m.decode(frames.T[None])

    decode = nn.Sequential(
        nn.Conv1d(32, 32, 5, padding=2), nn.ReLU(), nn.ConvTranspose1d(32, 8, 4, 4)
    )
    encode = nn.LSTM(16, 16, batch_first=True, bidirectional=True)
    net = Layers(
        forward, embed=nn.Embedding(40, 16), encode=encode, duration=nn.Linear(32, 1), decode=decode
    )
    samples = [(torch.randint(40, (1, length)),) for length in (20, 33, 12, 60)]
    axes = {"phonemes": {1: "tokens"}, "mel": {2: "frames"}}
    return torchscript(enlivened(net), path, samples, ["phonemes"], ["mel"], axes)


def wav2vec2_ctc(path):
    """With greedy decoding in the graph: repeats and blanks are dropped."""

    def forward(m, audio):
        logits = m.net(audio).logits[0]
        best = logits.argmax(-1)
        keep = (best != nn.functional.pad(best, (1, 0), value=-1)[:-1]) & (best != 0)
        return best[keep], logits.log_softmax(-1)[keep]

    config = transformers.Wav2Vec2Config(
        vocab_size=8, hidden_size=32, num_hidden_layers=1, num_attention_heads=2,
        intermediate_size=64, conv_dim=(16,) * 3, conv_stride=(5, 8, 8), conv_kernel=(10, 8, 8),
        num_conv_pos_embeddings=16, num_conv_pos_embedding_groups=2, initializer_range=0.2,
    )  # fmt: skip
    net = Layers(forward, net=transformers.Wav2Vec2ForCTC(config))
    samples = [(sound(1, length),) for _, length in LENGTHS]
    # Untrained, it can give the blank throughout, and then there is nothing to compare.
    net.net.lm_head.bias -= net.eval().net(*samples[0]).logits[0].mean(0)
    axes = {"audio": {1: "samples"}, "tokens": {0: "n"}, "scores": {0: "n"}}
    return torchscript(net, path, samples, ["audio"], ["tokens", "scores"], axes)


def spectral_denoiser(path):
    def forward(m, audio):
        spectrum = torch.stft(audio, 128, 32, window=m.window, return_complex=True)
        gain = m.net(spectrum.abs().add(1e-3).log()).sigmoid()
        kept = torch.complex(spectrum.real * gain, spectrum.imag * gain)
        # The export of torch.istft is invalid, so its users write the overlap and add themselves.
        frames = torch.fft.irfft(kept, 128, 1) * m.window[:, None]
        return F.fold(frames, (1, 4224), (1, 128), stride=(1, 32))[:, 0, 0, 64:-64] / 1.5

    net = nn.Sequential(nn.Conv1d(65, 32, 3, padding=1), nn.ReLU(), nn.Conv1d(32, 65, 1))
    net = Layers(forward, net=net, window=nn.Buffer(torch.hann_window(128)))
    samples = [(sound(batch, 4096),) for batch in (2, 1, 3, 4)]
    return dynamo(net, path, samples, ["audio"], ["clean"], [{0: DYNAMIC}])
