"""Every sample gives the same grid or refusal on the command line, in Python and in JavaScript."""

from front_ends import needs_all_front_ends, outcomes

pytestmark = needs_all_front_ends


def test_a_sample_means_the_same_everywhere(checkout, tmp_path):
    files = sorted(
        file for file in (checkout / "tests/io/samples/maps").iterdir() if file.suffix not in (".tx", ".tsx")
    )
    tables = [file for file in files if file.suffix in (".csv", ".asc", ".npy") or file.name == "table.txt"]
    cases = [(file, {}) for file in files] + [(file, {"blocked": [0]}) for file in tables]
    for (file, options), outcome in zip(cases, outcomes(cases, tmp_path), strict=True):
        if options or file.suffix not in (".csv", ".npy", ".txt"):
            assert ("refusal" in outcome) == file.name.startswith("refused-"), file
