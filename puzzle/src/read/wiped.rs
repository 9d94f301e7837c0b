//! A buffer for bytes that may spell a solution.

use std::ops::Deref;

use zeroize::Zeroizing;

/// Bytes that are wiped when dropped, and when they move to a larger allocation.
#[derive(Default)]
pub(super) struct Wiped(Zeroizing<Vec<u8>>);

impl Wiped {
    pub fn push(&mut self, byte: u8) {
        self.reserve(1);
        self.0.push(byte);
    }

    pub fn append(&mut self, bytes: &[u8]) {
        self.reserve(bytes.len());
        self.0.extend_from_slice(bytes);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn into_vec(mut self) -> Vec<u8> {
        std::mem::take(&mut self.0)
    }

    fn reserve(&mut self, more: usize) {
        let needed = self.0.len() + more;
        if needed > self.0.capacity() {
            let mut larger = Vec::with_capacity(needed.max(2 * self.0.capacity()).max(16));
            larger.extend_from_slice(&self.0);
            self.0 = Zeroizing::new(larger);
        }
    }
}

impl Deref for Wiped {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl FromIterator<u8> for Wiped {
    fn from_iter<I: IntoIterator<Item = u8>>(bytes: I) -> Wiped {
        let (bytes, mut wiped) = (bytes.into_iter(), Wiped::default());
        match bytes.size_hint() {
            (least, Some(most)) if least == most => {
                wiped.reserve(most);
                wiped.0.extend(bytes);
            }
            _ => bytes.for_each(|byte| wiped.push(byte)),
        }
        wiped
    }
}
