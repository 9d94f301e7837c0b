//! One message of a chat's JSON export, as Discord's exporters and Telegram write it.
//!
//! Messages are read one by one where they stand. So an export of any size takes little memory,
//! and one that is cut short keeps the messages that it has.

use std::collections::BTreeMap;

use serde_json::Value;
use serde_json::value::RawValue;

use super::{json, posted};

/// Discord's roles of a user who reacted to a message are at depth 4.
const MAX_DEPTH: usize = 8;

pub(super) struct ChatMessage {
    pub text: String,
    pub posted: Option<String>,
    /// Where its text starts in the JSON, and where the whole message ends.
    pub text_offset: usize,
    pub length: usize,
}

/// The message that starts at a `{`: an object with a text and a time.
pub(super) fn at_brace(json: &[u8]) -> Option<ChatMessage> {
    let length = json::object_length(json, MAX_DEPTH)?;
    let members: BTreeMap<String, &RawValue> = serde_json::from_slice(&json[..length]).ok()?;
    let member = |names: [&str; 2]| names.iter().find_map(|&name| Some(members.get(name)?.get()));
    let value = |json: &str| serde_json::from_str::<Value>(json).ok();

    let (text_json, when) = (member(["content", "text"])?, value(member(["timestamp", "date"])?)?);
    let text = match value(text_json)? {
        Value::String(text) => text,
        // Telegram cuts a text into pieces where its style changes.
        Value::Array(pieces) => {
            pieces.iter().filter_map(|piece| piece.get("text").unwrap_or(piece).as_str()).collect()
        }
        _ => return None,
    };
    let who = member(["from", "author"]).and_then(value).unwrap_or_default();
    let who = [&who, &who["name"], &who["username"]].into_iter().find_map(Value::as_str);
    Some(ChatMessage {
        text,
        posted: posted::from_parts(when.as_str().into_iter().chain(who)),
        text_offset: text_json.as_ptr().addr() - json.as_ptr().addr(),
        length,
    })
}
