use crate::support::{Desk, pitfall_ids};

#[test]
fn every_pitfall_is_listed_explained_traced_and_on_the_page() {
    let desk = Desk::new();
    let list = desk.run("explain");
    desk.run("lesson page.html").exits(0);
    for id in pitfall_ids() {
        list.says(&id);
        desk.run(&format!("explain {id}"))
            .exits(0)
            .says("// Bug:")
            .says("Smallest board that shows it");
        let trace = desk.run(&format!("trace {id}"));
        let has_model = !trace.exits(0).stdout.contains("has no model");
        assert_eq!(trace.stdout.contains("◀ First"), has_model, "{}", trace.stdout);
        assert!(desk.read("page.html").contains(&format!("<article id=\"{id}\">")));
    }
}

#[test]
fn no_exercise_gives_its_bug_away() {
    let desk = Desk::new();
    let mut comments = Vec::new();
    for (index, id) in pitfall_ids().iter().enumerate() {
        desk.run(&format!("new {index}.rs --fix {id}")).exits(0).never_says(id);
        let text = desk.read(&format!("{index}.rs"));
        comments.push(text.lines().filter(|line| line.contains("//")).collect::<String>());
    }
    assert!(comments.iter().all(|comment| *comment == comments[0]));
    desk.run("new mine.rs --fix wraps-around").exits(0);
    desk.run("check mine.rs").exits(1).says("(wraps-around)");
    desk.run("new mine.py --fix wraps-around").refuses("in Rust");
}

#[test]
fn bit_encoding_shows_both_bits_and_the_shift() {
    let ran = Desk::new().run("trace bit-encoding");
    ran.says("examples/worked").says("(1,0) is dead and its count is 3, so it is");
    ran.says("It holds 10: next 1, now 0.").says("Second pass").never_says("◀");
}

#[test]
fn a_trace_takes_an_id_or_a_file() {
    let desk = Desk::with("cases/row.yaml", "board: 111");
    for case in ["row", "cases/row.yaml"] {
        desk.run(&format!("trace same-board {case}")).says("First misread: (0,0) has already died");
    }
    desk.run("trace rolling-rows edges/empty").exits(0).says("(empty)");
    desk.run("trace missing-else edges/values-left-as-garbage")
        .says("before and after")
        .says("[ 7]");
}

#[test]
fn a_misspelled_id_gets_the_nearest() {
    let desk = Desk::new();
    desk.run("explain missing-msk").refuses("Did you mean `missing-mask`?");
    desk.run("explain bit-encoding").refuses("life-kata trace bit-encoding");
    desk.run("trace bit_encoding").refuses("Did you mean `bit-encoding`?");
    desk.run("trace board-copy examples/secnd").refuses("Did you mean `examples/second`?");
}

#[test]
fn the_page_escapes_a_teachers_text_and_replaces_only_its_own_kind() {
    let desk = Desk::with("mine/x.yaml", "name: </script><b>\nboard: 1");
    desk.run("lesson page.html").exits(0);
    desk.run("lesson page.html --cases mine").exits(0);
    assert!(desk.read("page.html").contains("&lt;/script&gt;&lt;b&gt;"));

    desk.write("index.html", "my site");
    desk.run("lesson index.html").refuses("not a lesson page");
    desk.run("lesson mine/x.yaml").refuses("not a name for a web page");
}
