//! A seed as a player types it.

use xxhash_rust::xxh64::xxh64;

/// Nine digits are few enough to read out to a friend.
pub const SHORT_SEEDS: u64 = 1_000_000_000;

/// A number is itself, however it is grouped. Words stand for a short number, whatever their case and spacing.
pub fn typed_seed(text: &str) -> Result<u64, &'static str> {
    if text.chars().any(char::is_alphabetic) {
        let words = Vec::from_iter(text.split_whitespace()).join(" ").to_lowercase();
        return Ok(xxh64(words.as_bytes(), 0) % SHORT_SEEDS);
    }
    let digits = text.replace(|letter: char| letter.is_whitespace() || letter == ',', "");
    match digits.parse() {
        Ok(seed) => Ok(seed),
        Err(_) if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) => {
            Err("a seed is a word, or a whole number with no sign or point")
        }
        Err(_) => Err("that number is too large for a seed"),
    }
}

#[test]
fn numbers_are_themselves_and_a_word_is_one_seed_however_it_is_typed() {
    assert_eq!(["42", " 1,234 567 ", "18446744073709551615"].map(typed_seed), [Ok(42), Ok(1_234_567), Ok(u64::MAX)]);
    assert_eq!(typed_seed(" Old  ÉMBER\n"), typed_seed("old émber"));
    assert_ne!(typed_seed("ember"), typed_seed("embers"));
    // Friends on different releases must get the same run.
    assert_eq!(typed_seed("a"), Ok(0xd24e_c4f1_a98c_6e5b % SHORT_SEEDS));
    assert!(["", " ", "-5", "1.5", "?"].iter().all(|text| typed_seed(text).is_err_and(|why| why.contains("a word"))));
    assert!(typed_seed("18446744073709551616").is_err_and(|why| why.contains("too large")));
}
