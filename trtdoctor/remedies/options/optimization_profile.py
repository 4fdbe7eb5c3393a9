"""Make an optimization profile, or correct the user's.

Each dynamic dimension gets one span, which all dimensions of that name share. It comes from
--shapes, else from the log, else from a guess that the model is seen to accept.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import onnx_ir as ir

from trtdoctor.core.errors import Declined, NothingToDo
from trtdoctor.core.findings import Finding
from trtdoctor.core.shapes import Profile, Range, Shape, Tensors
from trtdoctor.graph import model_file
from trtdoctor.graph.model_file import Port
from trtdoctor.knowledge.shape_guesses import Span
from trtdoctor.remedies.options.base import Changed, OptionRemedy, Situation
from trtdoctor.remedies.options.guessing import Guesser, dimensions_of
from trtdoctor.remedies.options.relations import Dimension


def make_profile(situation: Situation, finding: Finding | None) -> Changed:
    if situation.build.refusals and finding:
        raise Declined("the parser failed before a profile could matter")
    conversion, shape_inputs = situation.conversion, situation.build.shape_inputs
    model = model_file.load(conversion.model)
    sample = situation.samples[0] if situation.samples else {}
    profile: Profile = _profile(situation, model, sample, conversion.profile)
    if profile == conversion.profile and finding and profile:
        profile = _second_try(situation, model, sample)
    if profile == conversion.profile:
        raise NothingToDo(
            "the profile already suits the model" if profile else "the model is static"
        )
    changes = [
        f"`{name}`: {'values ' * (name in shape_inputs)}{span}{' (a guess)' * span.guessed}"
        for name, span in profile.items()
    ]
    changes += [
        f"dropped the shapes for `{name}`, which is not a dynamic input"
        for name in conversion.profile
        if name not in profile
    ]
    return replace(conversion, profile=profile), tuple(changes)


def _second_try(situation: Situation, model: ir.Model, sample: Tensors) -> Profile:
    """The profile is well formed, yet the build failed: some of its shapes may be impossible."""
    current = situation.conversion.profile
    if any(span.guessed for span in current.values()):
        return {
            name: narrowest(situation, name, span) if span.guessed else span
            for name, span in current.items()
        }
    guesser = Guesser(situation, model, sample)
    if guesser.accepts_profile(current):
        return current
    usual = {name: Range(span.opt, span.opt, span.opt) for name, span in current.items()}
    if guesser.accepts_profile(usual):
        sizes = {name: span.opt for name, span in current.items()}
        return _profile(situation, model, sample, {}, sizes)
    return _profile(situation, model, sample, {})


def narrowest(situation: Situation, name: str, span: Range) -> Range:
    """Only the usual shape, and those of --inputs."""
    samples = () if name in situation.build.shape_inputs else situation.samples
    return replace(hull([span.opt, *(sample[name].shape for sample in samples)]), guessed=True)


def hull(shapes: Sequence[Shape]) -> Range:
    """The smallest range that covers the shapes, with the first as the usual one."""
    axes = list(zip(*shapes, strict=True))
    return Range(tuple(map(min, axes)), shapes[0], tuple(map(max, axes)))


def _profile(
    situation: Situation,
    model: ir.Model,
    sample: Tensors,
    previous: Profile,
    usual: Mapping[str, Shape] | None = None,
) -> dict[str, Range]:
    inputs, shape_inputs = model_file.inputs_of(model), situation.build.shape_inputs
    dynamic = {name: port for name, port in inputs.items() if port.is_dynamic}
    seen = {i.name: i.shape for i in situation.logged.inputs if i.shape and min(i.shape) >= 0}
    uses = [{name: array.shape for name, array in each.items()} for each in situation.samples]
    sizes = [
        {
            dim: span.opt
            for dim, span in _spans(dynamic, {n: Range(s, s, s) for n, s in use.items()})
        }
        for use in uses or [seen | dict(usual or {})]
    ]

    spans: dict[Dimension, Span] = {}
    for dim, span in _spans(dynamic, _renamed(previous, dynamic, inputs)):
        in_use = (each[dim] for each in sizes if dim in each)
        spans[dim] = spans.get(dim, span).including(span.min, span.max, *in_use)
    spans |= dict(_spans(dynamic, situation.shapes))

    values = {name: previous[name] for name in shape_inputs if name in previous}
    for name in shape_inputs & sample.keys():
        given = [tuple(map(int, each[name].ravel())) for each in situation.samples]
        if not (name in values and all(map(values[name].covers, given))):
            values[name] = hull(given)
    values |= {name: situation.shapes[name] for name in shape_inputs if name in situation.shapes}

    guesser = Guesser(situation, model, sample)
    return guesser.complete(spans, sizes, values)


def _renamed(profile: Profile, dynamic: Mapping[str, Port], inputs: Mapping[str, Port]) -> Profile:
    """Shapes given under a wrong name belong to the one input that lacks any, if they fit it."""
    strays = [name for name in profile if name not in inputs]
    bare = [name for name in dynamic if name not in profile]
    return {**profile, bare[0]: profile[strays[0]]} if len(strays) == len(bare) == 1 else profile


def _spans(dynamic: Mapping[str, Port], profile: Profile) -> Iterator[tuple[Dimension, Span]]:
    """What a profile says of each dynamic dimension. What it says of the others is ignored."""
    for name, port in dynamic.items():
        given = profile.get(name)
        if given and all(len(shape) == len(port.dims or ()) for shape in given.points):
            for axis, dim in dimensions_of(port):
                low, middle, high = sorted(shape[axis] for shape in given.points)
                if low >= 0:
                    yield dim, Span(low, middle, high, given.guessed)


OPTIMIZATION_PROFILE = OptionRemedy(
    "optimization-profile",
    "make an optimization profile",
    frozenset({"dynamic-shape", "profile-mismatch", "shape-mismatch", "usage", "unknown"}),
    make_profile,
    priority=20,
)
