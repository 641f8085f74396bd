//! Comparing short texts quickly.

/// An empty text that points at real memory. Some processors are slow to compare `""`, which does not.
pub(crate) const NO_TEXT: &str = " ".split_at(0).0;

/// As `starts_with`. Keys are short, and a call to the C library costs more than comparing them.
#[inline(always)]
pub(crate) fn starts_with_short(text: &[u8], start: &[u8]) -> bool {
    #[inline(always)]
    fn have_same_ends<const N: usize>(a: &[u8], b: &[u8]) -> bool {
        a.first_chunk::<N>() == b.first_chunk() && a.last_chunk::<N>() == b.last_chunk()
    }
    text.get(..start.len()).is_some_and(|head| match start.len() {
        4..8 => have_same_ends::<4>(head, start),
        8..16 => have_same_ends::<8>(head, start),
        16..=32 => have_same_ends::<16>(head, start),
        _ => head == start,
    })
}
