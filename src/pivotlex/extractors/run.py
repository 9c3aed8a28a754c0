"""Runs a method by its name."""

from importlib import import_module

from pivotlex.extractors.inputs import Inputs
from pivotlex.lexicon.table import Lexicon
from pivotlex.settings.methods.registry import Methods


def run_method(name: str, settings: dict[str, object], inputs: Inputs) -> Lexicon:
    """`name` is a field of `Methods`, and so a module here."""
    method = Methods.model_validate({name: settings}).method(name)
    lexicon: Lexicon = import_module(f"pivotlex.extractors.{name}").extract(inputs, method)
    return lexicon
