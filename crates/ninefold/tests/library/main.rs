//! Tests of the library through its public API.

mod chains;
mod clue_asides;
mod clue_diagnosis;
mod clue_formats;
mod clue_links;
mod clue_setting;
mod clue_steps;
mod clue_twins;
mod clue_typing;
mod clues;
mod diagnosis;
mod endings;
mod explain;
mod format;
mod generate;
mod hodoku;
mod layouts;
mod paths;
mod rate;
mod records;
mod rules;
mod solve;
mod stopping;
mod transform;
mod variant_doubts;
mod variant_formats;
mod variant_setting;
#[cfg(feature = "xlsx")]
mod workbook;

/// A file of the shared data, whose folder `NINEFOLD_SHARED` names.
fn shared(path: &str) -> String {
    let folder = std::env::var("NINEFOLD_SHARED").expect("NINEFOLD_SHARED names the folder of shared data");
    std::fs::read_to_string(std::path::Path::new(&folder).join(path)).expect(path)
}
