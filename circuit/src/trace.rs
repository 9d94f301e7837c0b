//! Labels as tracing spans, which is where `which_is_unsatisfied()` looks for them.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use tracing::field::FieldSet;
use tracing::metadata::Kind;
use tracing::{Metadata, Span, info_span};

use crate::Label;

/// A span that is named after the label and has no fields, so that it holds no value.
/// It is disabled, and costs next to nothing, unless a subscriber listens.
pub(crate) fn span(label: Label) -> Span {
    let unnamed = info_span!(target: "gr1cs", "constraint");
    let Some(template) = unnamed.metadata().filter(|_| !unnamed.is_disabled()) else {
        return Span::none();
    };
    let metadata = metadata(label, template);
    Span::new(metadata, &metadata.fields().value_set(&[]))
}

/// arkworks prints only a span's name, and tracing wants a name that lives for ever. So each
/// label's name is leaked, once. There are only so many rules and places.
fn metadata(label: Label, template: &'static Metadata<'static>) -> &'static Metadata<'static> {
    static KNOWN: LazyLock<Mutex<HashMap<Label, &Metadata<'_>>>> = LazyLock::new(Mutex::default);
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    known.entry(label).or_insert_with(|| {
        Box::leak(Box::new(Metadata::new(
            label.to_string().leak(),
            template.target(),
            *template.level(),
            template.file(),
            template.line(),
            Some(env!("CARGO_CRATE_NAME")),
            FieldSet::new(&[], template.callsite()),
            Kind::SPAN,
        )))
    })
}
