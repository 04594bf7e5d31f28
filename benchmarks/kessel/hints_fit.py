"""Fit the weights of Hint's chance in Kessel, and print them. It needs the `bench` extra."""

import numpy

import sabacc
from benchmarks.kessel import hints

SEEDS = range(2040)


def main() -> None:
    presets = sabacc.VARIANTS["kessel"].presets
    quotes = [quote for name in presets for quote in hints.at_tables(name, SEEDS)]
    features = numpy.array([list(quote.features.values()) for quote in quotes]).reshape(
        len(quotes), -1
    )
    weights, *_ = numpy.linalg.lstsq(features, [float(quote.won) for quote in quotes])
    for name, (behind, ahead) in zip(quotes[0].features, weights.reshape(-1, 2), strict=True):
        print(f'    "{name}": ({behind:.2f}, {ahead:.2f}),')


if __name__ == "__main__":
    main()
