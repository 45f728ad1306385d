//! The parts of a book, their order, and their words.

use ninefold::{Board, Grid, Rater};

use super::*;

const JAPANESE_FONT: &str = "/usr/share/fonts/opentype/ipafont-gothic/ipag.ttf";

/// The number that follows the first `words` in `text`, without the page's own number if that comes next.
fn page_after(text: &str, words: &str, own: usize) -> usize {
    let after = text.strip_suffix(&own.to_string()).unwrap().split_once(words).unwrap().1;
    after.split(|c: char| !c.is_ascii_digit()).next().unwrap().parse().unwrap()
}

/// Each with its page.
fn bookmarks(folder: &TempDir) -> Vec<(String, usize)> {
    let xml = poppler("pdftohtml", &["-xml", "-stdout", "-i", "book.pdf"], folder);
    let items = xml
        .lines()
        .filter_map(|line| line.strip_prefix("<item page=\"")?.strip_suffix("</item>")?.split_once("\">"));
    items.map(|(page, name)| (name.into(), page.parse().unwrap())).collect()
}

#[test]
#[ignore = "needs Poppler"]
fn contents_bookmarks_and_pointers_lead_to_the_right_pages() {
    let puzzles = generated("--count 81 --difficulty hard,easy,medium");
    let options = "--title Winter --subtitle Book_two --author The_Desk --paper a5 --first-number 101";
    let folder = book(&format!("{options} --sections difficulty --hints --solutions"), &puzzles);
    let (pages, bookmarks) = (pages(&folder), bookmarks(&folder));
    assert!(pages[0].starts_with("WinterBooktwo") && pages[0].ends_with("TheDesk") && pages[1].is_empty());
    let names = Vec::from_iter(bookmarks.iter().map(|(name, _)| name));
    assert_eq!(names, ["How to play", "Easy", "Medium", "Hard", "Hints", "Solutions"]);
    for (name, page) in &bookmarks {
        let name = name.replace(' ', "");
        assert_eq!(page_after(&pages[2], &name, 3), *page);
        assert!(pages[page - 1].starts_with(&name) && (page % 2 == 1 || name == "Howtoplay"), "{name}");
    }

    let mut numbers = Vec::new();
    for line in puzzles.lines() {
        let (givens, grid) = (line.replace('.', ""), line.parse::<Grid>().unwrap());
        let page = 1 + pages.iter().position(|page| page.contains(&givens)).unwrap();
        let (before, after) = pages[page - 1].split_once(&givens).unwrap();
        let number = &before.rsplit_once("Puzzle").unwrap().1[..3];
        let solution = format!("Puzzle{number}{}", grid.first_solution().unwrap());
        assert!(pages[page_after(after, "Solutiononpage", page) - 1].contains(&solution));
        let hints = &pages[page_after(after, "Hintonpage", page) - 1];
        let hint = hints.split_once(&format!("{number}Wh")).unwrap().1;
        let is_hard = Rater::new().rate(&grid.into()).unwrap().er() > 2.3;
        assert!(!is_hard || hint.split_once('?').unwrap().1.starts_with("Later:"));
        numbers.push(number.parse::<u32>().unwrap());
    }
    numbers.sort_unstable();
    assert_eq!(numbers, Vec::from_iter(101..=181));

    let plain = book("--title Winter --sections --no-bookmarks", &copies(1));
    assert!(
        self::bookmarks(&plain).is_empty()
            && poppler("pdfinfo", &["book.pdf"], &plain)
                .starts_with("Custom Metadata: no\nMetadata Stream: no")
    );
}

#[test]
#[ignore = "needs Poppler"]
fn each_kind_has_its_section_and_its_rules_stand_once() {
    let killers = generated("--variant killer --count 2 --difficulty easy");
    let (first, second) = killers.split_once('\n').unwrap();
    let whispers = ["", "", "4 "].map(|gap| format!("\n{PROPER}\nwhisper {gap}r1c1 r1c2 r1c3\n")).concat();
    let folder =
        book("--sections kind --word killer=Sums", &format!("{first}\n{PROPER}\n{second}{whispers}"));
    let names = Vec::from_iter(bookmarks(&folder).into_iter().map(|(name, _)| name));
    assert_eq!(names[..3], ["How to play", "Sums", "Classic"]);
    let pages = pages(&folder);
    assert!(pages[1].contains("SumsEachrow,columnandboxholds1to9once.Digitsinadashedcage"), "{}", pages[1]);
    assert_eq!(pages.concat().matches("dashedcage").count(), 1);
    // Of the whispers, only the one that differs from the others has its rules below it.
    assert_eq!(pages.last().unwrap().matches("Eachrow").count(), 1);
}

#[test]
#[ignore = "needs Poppler"]
fn a_large_section_is_parted_again_and_a_small_one_is_not() {
    let classics = generated("--count 12 --difficulty hard,easy,medium");
    let killers = generated("--variant killer --count 2 --difficulty medium,easy");
    let names = |by: &str, classics: &str| {
        let folder = book(&format!("--sections {by} --word how-to-play="), &format!("{classics}{killers}"));
        Vec::from_iter(bookmarks(&folder).into_iter().map(|(name, _)| name))
    };
    assert_eq!(
        names("kind,difficulty", &classics),
        ["Classic Easy", "Classic Medium", "Classic Hard", "Killer"]
    );
    assert_eq!(names("kind,difficulty", classics.split_once('\n').unwrap().1), ["Classic", "Killer"]);
    assert_eq!(names("kind,kind", &classics), ["Classic", "Killer"]);
    assert_eq!(
        names("difficulty,kind", &generated("--count 11 --difficulty easy")),
        ["Easy Classic", "Easy Killer", "Medium"]
    );
}

#[test]
#[ignore = "needs Poppler"]
fn a_section_has_its_heading_above_its_first_puzzle() {
    let folder =
        book("--bound --paper 6x9in --sections kind --solutions", &(copies(1) + &generated("--size 6")));
    let (pages, parts) = (pages(&folder), bookmarks(&folder));
    assert_eq!(Vec::from_iter(parts.iter().map(|part| part.1)), [2, 3, 5, 7]);
    for (name, page) in &parts[1..] {
        assert!(pages[page - 1].starts_with(&format!("{name}Puzzle")), "{pages:?}");
    }
}

/// Of these kinds, in a bound book.
fn how_to_play(options: &str, kinds: &[&str]) -> Vec<String> {
    let puzzles = String::from_iter(kinds.iter().map(|kind| generated(&format!("--difficulty easy {kind}"))));
    let mut pages = pages(&book(&format!("--bound {options}"), &puzzles));
    pages.truncate(pages.iter().position(|page| page.is_empty() || page.contains("Puzzle1")).unwrap());
    pages
}

#[test]
#[ignore = "needs Poppler"]
fn how_to_play_explains_each_board_and_shrinks_to_save_a_page() {
    let kinds = ["--size 9", "--variant killer", "--variant jigsaw", "--size 6", "--variant samurai"];
    let [page] = &how_to_play("--paper 6x9in", &kinds)[..] else { panic!("one page") };
    assert!(page.contains("Aregionisagroupofcells") && page.contains("centregridisshared"), "{page}");
}

#[test]
#[ignore = "needs Poppler"]
fn how_to_play_breaks_between_its_topics() {
    for height in [150, 160, 170, 180] {
        let pages = how_to_play(
            &format!("--paper 130x{height}mm"),
            &["--size 9", "--size 6", "--size 4", "--variant x"],
        );
        let last = pages.last().unwrap();
        assert!(last.contains("FirststepsTostart") && last.contains("asyougo."), "{pages:?}");
    }
}

#[test]
#[ignore = "needs Poppler"]
fn sorting_by_effort_never_lets_the_difficulty_fall() {
    let puzzles = generated("--count 40 --difficulty medium,easy");
    let text = pages(&book("--sort effort", &puzzles)).concat();
    let mut rated = ninefold(&["rate", "-f", "json"]).input(&puzzles).run().json();
    rated.sort_by_key(|puzzle| text.find(&puzzle["puzzle"].as_str().unwrap().replace('.', "")).unwrap());
    let order = Vec::from_iter(
        rated.iter().map(|puzzle| (puzzle["difficulty"] == "medium", puzzle["effort"].as_f64().unwrap())),
    );
    assert!(order.is_sorted() && !order.is_sorted_by_key(|puzzle| puzzle.1), "{order:?}");
}

#[test]
#[ignore = "needs Poppler"]
fn a_puzzle_that_lacks_a_hidden_rule_of_its_kind_has_its_own_rules() {
    let puzzle = |more: &str| format!("\n{SOLUTION}\nxv 5 r1c8 r1c9\n{more}");
    let (_, folder) =
        print(&["--bound", "-o", "book.pdf"], &["negative-xv\n", "negative-xv\n", ""].map(puzzle).concat());
    let text = pages(&folder)[2..].concat();
    assert!(
        text.matches("Eachrow").count() == 1 && text.split_once("Puzzle3").unwrap().1.contains("Eachrow"),
        "{text}"
    );
}

#[test]
#[ignore = "needs Poppler"]
fn sorting_by_rating_puts_a_broken_puzzle_last() {
    let puzzles = format!("{TWO}\n{}", generated("--count 12 --difficulty expert,hard,easy"));
    let (run, folder) = print(&["--sort", "rating", "-o", "book.pdf"], &puzzles);
    assert!(
        run.code == 1 && run.stderr.contains("line 1: warning: puzzle 13 has several solutions"),
        "{run:?}"
    );
    let (text, mut lines) = (pages(&folder).concat(), Vec::from_iter(puzzles.lines().skip(1)));
    lines.sort_by_key(|line| text.find(&line.replace('.', "")).unwrap());
    let rating = |line: &&str| Rater::new().rate(&Board::from(line.parse::<Grid>().unwrap())).unwrap().er();
    assert!(lines.iter().map(rating).is_sorted());
}

#[test]
#[ignore = "needs Poppler"]
fn labels_and_other_words_take_the_place_of_the_usual_ones() {
    let words =
        "--word MEDIUM=Mittel --word puzzle=Nr.{}) --word solution-page=Seite --word solutions=Lösungen";
    let input = format!("{PROPER} # Monday\n{PROPER}\n{PROPER} {}\n", "A very long name. ".repeat(9));
    let folder =
        book(&format!("--author X --labels --solutions {words} --word instructions=Nur_zu!"), &input);
    let text = pages(&folder).concat();
    for wanted in
        ["HowtoplayNurzu!", "MondayMittel", "Nr.2)Mittel", "Seite7", "Lösungen", &"Averylongname.".repeat(9)]
    {
        assert!(text.contains(wanted), "{wanted}: {text}");
    }
    let variant = format!("{PROPER}\ncage 8 r1c1 r1c2\n\n{PROPER}\nthermo r1c2 r1c3\n");
    let words = "--word instructions=Los! --word killer-rules=Summen. --word copyright=ISBN_1";
    let pages = pages(&book(words, &variant));
    assert!(pages[1] == "ISBN1" && pages[2].contains("KillerSummen.ThermoEachrow"), "{pages:?}");
    assert!(!["Puzzle", "Medium", "Solution", "Eachrow"].iter().any(|usual| text.contains(usual)), "{text}");
}

#[test]
#[ignore = "needs Poppler and a Japanese font"]
fn a_font_sets_the_whole_book_and_the_built_in_one_fills_its_gaps() {
    let title = "冬の夜にゆっくり解くやさしい数独の本";
    let folder = book(
        &format!("--bound --paper a5 --font {JAPANESE_FONT} --title {title} --word puzzle=第{{}}問"),
        PROPER,
    );
    assert!(pages(&folder)[0].starts_with(title) && pages(&folder).concat().contains("第1問Medium"));
    let fonts = |folder: &TempDir| poppler("pdffonts", &["book.pdf"], folder);
    assert!(fonts(&folder).contains("IPAGothic") && !fonts(&folder).contains("Noto"));
    assert!(
        fonts(&book(&format!("--font {JAPANESE_FONT} --title 数独_ǅ"), PROPER)).contains("NotoSans-Bold")
    );
}

#[test]
#[ignore = "needs Poppler"]
fn a_long_title_has_its_page_and_leaves_the_head_to_the_part() {
    let title = "The_Big_Book_of_Large_Print_Sudoku_for_Long_Evenings";
    let pages = pages(&book(&format!("--large-print --paper 6x9in --sections --title {title}"), PROPER));
    assert!(
        pages[0].starts_with(&title.replace('_', "")) && pages.last().unwrap().starts_with("MediumPuzzle1")
    );
}

#[test]
fn a_font_that_is_cut_short_gives_no_panic() {
    let (folder, font) = (tempfile::tempdir().unwrap(), ninefold_book::fonts::BOLD);
    for length in [0, 11, 300, 5_000, font.len() / 3, font.len() - 9_000, font.len()] {
        fs::write(folder.path().join("cut.ttf"), &font[..length]).unwrap();
        let run =
            ninefold(&["print", PROPER, "--font", "cut.ttf", "-o", "book.pdf"]).in_folder(&folder).run();
        assert!(
            run.code == 0 && length > 5_000 || run.stderr.contains("damaged") && length < font.len(),
            "{run:?}"
        );
    }
}

#[test]
fn a_puzzle_that_occurs_twice_is_printed_with_a_warning() {
    let input = format!("{PROPER}\n{}{}\n", generated("--count 1"), PROPER.replace('.', "0"));
    let (run, _) = print(&["--first-number", "7", "-o", "book.pdf"], &input);
    let warning =
        "ninefold: standard input: line 3: warning: puzzle 9 repeats puzzle 7 (standard input: line 1)\n";
    assert_eq!((&*run.stderr, run.code), (warning, 0));
    let twin = PROPER.parse::<Grid>().unwrap().shuffled(1);
    let (run, _) = print(&["-o", "book.pdf"], &format!("{PROPER}\n{twin}\n"));
    assert!(run.stderr.ends_with("repeats puzzle 1 (standard input: line 1) in disguise\n"), "{run:?}");
    let (run, _) = print(&["--solutions", "-o", "book.pdf"], &format!("{PROPER}\n7{}\n", &PROPER[1..]));
    assert!(
        run.stderr.ends_with("2 has the same solution as puzzle 1 (standard input: line 1)\n"),
        "{run:?}"
    );
}
