//! Judging entries: from named inputs and what is expected, to verdicts.
