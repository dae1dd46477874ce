//! Text from users' files, made safe to show.

/// False for characters that a terminal would obey, or that reorder the text around them.
pub(crate) fn is_printable(c: char) -> bool {
    !c.is_control() && !matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// One printable line of at most `limit` characters and an ellipsis.
#[cfg(any(feature = "arena", feature = "diff"))]
pub(crate) fn shorten(text: &str, limit: usize) -> String {
    let mut chars = text
        .chars()
        .map(|c| if is_printable(c) { c } else { '\u{fffd}' });
    let mut line: String = chars.by_ref().take(limit).collect();
    line.extend(chars.next().map(|_| '…'));
    line
}

/// One printable line, long enough for any honest name, path or message.
#[cfg(any(feature = "arena", feature = "diff"))]
pub(crate) fn printable(text: &str) -> String {
    shorten(text, 400)
}
