//! Bytes to text, for every file that the command reads.

use std::borrow::Cow;
use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

/// A byte-order mark settles the encoding. Without one, chardetng names it.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding(bytes, true).decode(bytes).0
}

/// The encoding of a text, judged from the whole of it or from its start.
pub fn encoding(bytes: &[u8], is_whole: bool) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, is_whole);
    detector.guess(None, Utf8Detection::Allow)
}

/// A stream as UTF-8. A byte-order mark overrules `encoding`.
pub fn decoding(stream: impl Read, encoding: &'static Encoding) -> impl Read {
    let mut builder = DecodeReaderBytesBuilder::new();
    builder.encoding(Some(encoding)).bom_override(true).strip_bom(true).build(stream)
}
