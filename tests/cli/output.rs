//! `export -o`: a file is written whole, and nothing else is lost or left behind.

use std::fs;
use std::path::Path;

use crate::{Ran, run, run_with};

fn export_to(flags: &str, path: &Path) -> Ran {
    run_with(&format!("export {flags} -o"), &[path.as_os_str()], "")
}

/// Runs a script in a new folder, with `export_c` for the command. Gives what it prints.
#[cfg(unix)]
fn shell(script: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let script = format!("export_c() {{ \"$0\" export --format c \"$@\"; }}; {script}");
    let mut shell = std::process::Command::new("sh");
    let output = shell.args(["-c", &script, crate::BINARY]).current_dir(&folder).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn a_file_is_written_whole_or_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("page.html");
    fs::write(&path, "old").unwrap();
    assert_eq!(export_to("-m 600 -c 600", &path).status, 2);
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");

    for bad in [&folder.path().join("absent/page.html"), folder.path()] {
        let ran = export_to("-s 2", bad);
        assert!(ran.status == 2 && ran.err.contains(bad.to_str().unwrap()), "{}", ran.err);
    }
    assert_eq!(export_to("-s 2", &path).status, 0);
    assert!(fs::read_to_string(&path).unwrap() == run("export -s 2").out);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_write_that_a_signal_cuts_short_leaves_the_old_file_and_no_other() {
    for trap in ["", "trap '' XFSZ;"] {
        let script = "echo old >a.h; (ulimit -f 8; export_c -o a.h); echo $?; ls -A; cat a.h";
        assert_eq!(shell(&format!("{trap} {script}")), "2\na.h\nold\n");
    }
}

#[cfg(unix)]
#[test]
fn a_file_that_the_shell_opened_keeps_what_it_held() {
    let header = run("export --format c").out;
    for export in [
        "{ echo before; export_c -o /dev/stdout; echo after; } >log",
        "ln -s /dev/fd/1 out; { echo before; export_c -o out; echo after; } >log",
        "echo before >log; export_c -o /dev/stdout >>log; echo after >>log",
        "echo before >log; export_c -o /dev/stderr 2>>log; echo after >>log",
        "echo before >log; export_c -o /dev/fd/3 3>>log; echo after >>log",
    ] {
        let log = shell(&format!("{export}; cat log"));
        assert!(log == format!("before\n{header}after\n"), "{export}");
    }
}

#[cfg(unix)]
#[test]
fn a_link_to_nothing_yet_is_written_through_and_a_loop_is_refused() {
    let links = "mkdir d; ln -s d/second first; ln -s new.h d/second";
    let written = shell(&format!("{links}; export_c -o first; test -L first && cat d/new.h"));
    assert!(written == run("export --format c").out);
    assert_eq!(shell("ln -s loop loop; export_c -o loop; echo $?; readlink loop"), "2\nloop\n");
}

#[cfg(unix)]
#[test]
fn a_new_file_has_the_usual_permissions_and_a_link_stays_a_link() {
    let folder = tempfile::tempdir().unwrap();
    let [usual, page, link] = ["usual", "page", "link"].map(|name| folder.path().join(name));
    fs::write(&usual, "").unwrap();
    export_to("-s 2", &page);
    assert_eq!(page.metadata().unwrap().permissions(), usual.metadata().unwrap().permissions());

    std::os::unix::fs::symlink(&usual, &link).unwrap();
    export_to("-s 2", &link);
    assert!(link.is_symlink() && fs::read(usual).unwrap() == fs::read(page).unwrap());
}
