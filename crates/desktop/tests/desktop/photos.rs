use std::fs;

use egui::ColorImage;
use ninefold_sketch::{DrawnGrid, Sketch, WORKED};

use super::*;

#[test]
fn a_photo_is_opened_and_its_slip_is_named() {
    let folder = TempDir::new().unwrap();
    let slip = WORKED.replacen("+6", "+3", 1);
    fs::write(folder.path().join("in.jpg"), Sketch::photo(&*slip).draw().jpeg()).unwrap();
    let mut person = Person::at(folder.path());
    person.clicks("Read a photo");
    assert_eq!(person.board(), slip.replace('+', ""));
    assert_eq!(person.reads(Role::Image), "The grid in the photo");
    person.clicks("Hint");
    assert!(person.sees("The digit in r1c3 is wrong"));
}

#[test]
fn a_pasted_screenshot_is_corrected_through_its_picture() {
    let picture = Sketch::screenshot(PUZZLE).dark().draw();
    let mut person = Person::with(MIDDLE);
    let image = ColorImage::from_rgb([picture.width, picture.height], &picture.pixels);
    person.send([Event::PasteImage(image.into())]);
    assert_eq!(person.board(), PUZZLE);
    person.clicks_on(Role::Image, "The grid in the photo");
    person.types("8");
    assert_eq!(person.cell(5, 5), "8, entered");
    person.clicks("Printed");
    assert_eq!(person.cell(5, 5), "8, given");
    (0..3).for_each(|_| person.presses(Modifiers::COMMAND, Key::Z));
    assert_eq!([person.board(), person.reads(Role::Image)], [MIDDLE, ""]);
}

#[test]
fn a_copied_file_gives_all_its_grids_or_the_cause_of_its_refusal() {
    let folder = TempDir::new().unwrap();
    let (page, killer) = (folder.path().join("Two grids.PNG"), folder.path().join("killer.webp"));
    fs::write(&page, Sketch::screenshot(PUZZLE).and(MIDDLE).draw().png()).unwrap();
    fs::write(&killer, Sketch::screenshot(DrawnGrid::new(PUZZLE).cages()).draw().webp()).unwrap();
    let mut person = Person::new();
    person.send([Event::Paste(format!("file://{}\n", page.display()).replace(' ', "%20"))]);
    assert_eq!(person.board(), PUZZLE);
    person.clicks("Next grid");
    assert_eq!(person.board(), MIDDLE);
    person.send([Event::Paste(killer.display().to_string())]);
    assert!(person.reads(Role::Alert).contains("cages"));
    assert_eq!(person.board(), MIDDLE);
}
