//! The reader, on files of each kind that it accepts or must refuse.

mod alphabets;
mod documents;
mod limits;
mod one_line;
mod pairs;
mod round_trip;
mod rows;
mod rules;
mod support;
mod work;
