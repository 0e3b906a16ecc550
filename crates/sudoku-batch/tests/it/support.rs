pub(crate) fn threads(count: usize) -> std::num::NonZeroUsize {
    count.try_into().unwrap()
}
