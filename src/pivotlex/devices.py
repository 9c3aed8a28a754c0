"""The processor that torch models run on."""

from pivotlex.errors import InputError


def checked_device(name: str) -> str:
    import torch

    try:
        torch.zeros(1, device=name)
    except Exception as error:  # torch raises a different kind for each kind of device.
        cause = str(error).strip().partition("\n")[0][:200]
        raise InputError(f"torch cannot use the `device` {name} ({cause}): set it to cpu") from None
    return name
