//! Pictures' files, sound and not.

use std::io::{self, Read};
use std::sync::LazyLock;

use ninefold::{Photo, ReadErrorKind, Reader};
use ninefold_sketch::{PUZZLE, Picture, Sketch};

use crate::{in_file, lines, only_error};

static PHOTO: LazyLock<Picture> = LazyLock::new(|| Sketch::photo(PUZZLE).cell(36.0).draw());

fn usual_files(picture: &Picture) -> [(&'static str, Vec<u8>); 4] {
    [
        ("JPEG", picture.jpeg()),
        ("JPEG", picture.progressive_jpeg()),
        ("PNG", picture.png()),
        ("WebP", picture.webp()),
    ]
}

/// Where the first segment of a JPEG with this marker starts.
fn segment(file: &[u8], marker: u8) -> usize {
    file.windows(2).position(|pair| pair == [0xff, marker]).unwrap()
}

fn jpeg_that_states(width: u16, height: u16) -> Vec<u8> {
    let mut file = PHOTO.jpeg();
    let size = segment(&file, 0xc0) + 5;
    file[size..size + 4].copy_from_slice([height.to_be_bytes(), width.to_be_bytes()].as_flattened());
    file
}

#[test]
fn every_kind_of_file_gives_the_same_board() {
    for (kind, file) in usual_files(&PHOTO).into_iter().chain(PHOTO.unusual_files()) {
        assert_eq!(lines(&in_file(&file)), [PUZZLE], "{kind}");
    }
}

#[test]
fn every_exif_orientation_gives_the_same_board() {
    for orientation in 1..=8 {
        assert_eq!(lines(&in_file(&PHOTO.jpeg_with_orientation(orientation))), [PUZZLE], "{orientation}");
    }
}

#[test]
fn a_file_may_arrive_a_byte_at_a_time() {
    struct Trickle<'a>(&'a [u8]);
    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            (&mut self.0).take(1).read(buffer)
        }
    }
    assert_eq!(lines(&Reader::new(Trickle(&PHOTO.webp())).collect()), [PUZZLE]);
}

#[test]
fn the_first_bytes_tell_a_picture() {
    for (kind, file) in usual_files(&Picture::blank(8, 8)) {
        assert!(Reader::new(&file[..12]).is_picture(), "{kind}");
    }
    for title in ["", "BM\n", "BMW puzzle\n"] {
        let text = format!("{title}{PUZZLE}");
        let mut reader = Reader::new(text.as_bytes());
        assert!(!reader.is_picture());
        assert_eq!(lines(&reader.collect()), [PUZZLE]);
    }
}

#[test]
fn what_a_phone_puts_after_the_picture_is_ignored() {
    let video =
        [b"MotionPhoto_Data\0\0\0\x18ftypmp42", &Picture::blank(80, 80).jpeg()[..], &[0xff; 99]].concat();
    for (kind, file) in usual_files(&PHOTO) {
        assert_eq!(lines(&in_file(&[&file[..], &video].concat())), [PUZZLE], "{kind}");
    }
}

#[test]
fn stray_bytes_between_the_headers_of_a_jpeg_are_ignored() {
    let file = PHOTO.jpeg();
    let (before, after) = file.split_at(segment(&file, 0xdb));
    assert_eq!(lines(&in_file(&[before, &[1, 2, 3, 4, 5], after].concat())), [PUZZLE]);
}

#[test]
fn a_file_that_is_cut_short_is_refused_even_if_a_whole_grid_is_left() {
    for (kind, file) in usual_files(&Sketch::photo(PUZZLE).and(PUZZLE).cell(30.0).draw()) {
        for length in [12, 30, 200, file.len() / 3, file.len() * 2 / 3, file.len() - 100] {
            let error = only_error(in_file(&file[..length]));
            let cause = format!("the {kind} picture is cut short");
            assert!(error.cause().starts_with(&cause) && error.loses_puzzles(), "{length} bytes: {error}");
        }
    }
}

#[test]
fn a_jpeg_that_lacks_rows_is_refused_though_it_has_its_end_mark() {
    let file = PHOTO.jpeg();
    let closed = [&file[..file.len() * 2 / 3], &[0xff, 0xd9]].concat();
    for file in [closed, jpeg_that_states(PHOTO.width as u16, 2 * PHOTO.height as u16)] {
        assert_eq!(only_error(in_file(&file)).kind(), ReadErrorKind::Syntax);
    }
}

#[test]
fn a_damaged_file_is_named() {
    for (kind, mut file) in usual_files(&PHOTO) {
        let start = if kind == "WebP" { 20 } else { file.len() / 2 };
        file[start..][..4].copy_from_slice(b"\xff\xc4\0\0");
        let error = only_error(in_file(&file));
        assert!(error.cause().starts_with(&format!("the {kind} picture is ")), "{error}");
    }
}

#[test]
fn random_damage_gives_one_safe_message() {
    let mut rng = fastrand::Rng::with_seed(1);
    let small = Sketch::photo(PUZZLE).cell(3.0).draw();
    for (kind, sound) in usual_files(&small).into_iter().chain(small.unusual_files()) {
        for _ in 0..40 {
            let mut file = sound.clone();
            let reach = if rng.bool() { 200 } else { file.len() };
            (0..rng.usize(1..4)).for_each(|_| file[rng.usize(12..reach)] = rng.u8(..));
            assert!(!only_error(in_file(&file)).cause().contains(char::is_control), "{kind}");
        }
    }
}

#[test]
fn other_formats_are_named_with_what_to_do() {
    for (head, name) in [
        (&b"\0\0\0\x18ftypheic"[..], "a HEIC or HEIF picture"),
        (b"\0\0\0\x1cftypmif1", "Most Compatible"),
        (b"\0\0\0\x20ftypavif", "an AVIF picture"),
        (b"\0\0\0\x14ftypqt  ", "a video"),
        (b"\xff\x0a\xfa\x7f", "a JPEG XL picture"),
        (b"GIF89a", "a GIF picture"),
        (b"BM\x36\x0a\x0e\0\0\0\0\0", "a BMP picture"),
        (b"II*\0", "a TIFF"),
        (b"MM\0*", "a TIFF"),
        (b"%PDF-1.7", "a PDF"),
    ] {
        let error = only_error(in_file(&[head, &[7; 50]].concat()));
        assert_eq!(error.kind(), ReadErrorKind::Unsupported, "{error}");
        assert!(error.cause().contains(name) && error.cause().contains("take a screenshot"), "{error}");
    }
}

#[test]
fn a_header_past_the_limits_is_enough_for_a_refusal() {
    let webp = b"RIFF\x1a\0\0\0WEBPVP8L\x0d\0\0\0\x2f\xfe\xbf\xff\x0f\0\0\0\0\0\0\0\0\0".to_vec();
    for (file, limit) in [
        (jpeg_that_states(65_535, 65_535), "256 million pixels"),
        (Picture::png_header(16_001, 16_000), "256 million pixels"),
        (Picture::png_header(1, 100_000_000), "65535 pixels to a side"),
        (webp, "256 million pixels"),
    ] {
        let error = only_error(in_file(&file));
        assert!(error.kind() == ReadErrorKind::TooLarge && error.cause().ends_with(limit), "{error}");
    }
    for file in [jpeg_that_states(16_000, 16_000), jpeg_that_states(0, 400), jpeg_that_states(400, 0)] {
        assert_eq!(only_error(in_file(&file)).kind(), ReadErrorKind::Syntax);
    }
}

#[test]
fn an_endless_file_is_refused() {
    let error = only_error(Reader::new(b"\xff\xd8\xff\xe0".chain(io::repeat(0))).collect());
    assert!(error.cause().ends_with(&format!("the limit is {} MiB", Photo::MOST_BYTES >> 20)), "{error}");
}
