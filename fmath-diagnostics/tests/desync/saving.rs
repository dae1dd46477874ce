use std::io::{self, Write};
use std::{fs, path::Path};

use fmath::SessionHeader;
use fmath_diagnostics::replace_file;
use fmath_diagnostics::trace::{Keep, Recorder};

use crate::support::*;

/// Returns what the file should hold.
fn save(path: &Path) -> io::Result<Vec<u8>> {
    let session = SessionHeader::new(1, 60);
    let recorder = Recorder::new("toy", session, &Toy::at(0), Keep::AllStates).unwrap();
    let mut expected = Vec::new();
    recorder.write(0, &mut expected)?;
    recorder.save(0, path).map(|()| expected)
}

#[test]
fn a_file_is_replaced_whole_or_left() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("t.jsonl");
    fs::write(&path, "old").unwrap();
    let fail = |out: &mut dyn Write| out.write_all(&[0; 1 << 20]).and(Err(io::Error::other("")));
    assert!(replace_file(&path, fail).is_err());
    assert_eq!(fs::read(&path).unwrap(), b"old");
    assert_eq!(save(&path).unwrap(), fs::read(&path).unwrap());
    assert!(save(folder.path()).is_err());
    assert_eq!(
        folder.path().read_dir().unwrap().count(),
        1,
        "a draft was left"
    );
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};

    use super::*;

    #[test]
    fn permissions_stay() {
        let file = tempfile::NamedTempFile::new().unwrap();
        for mode in [0o600, 0o640, 0o666] {
            fs::set_permissions(&file, fs::Permissions::from_mode(mode)).unwrap();
            save(file.path()).unwrap();
            assert_eq!(
                fs::metadata(&file).unwrap().permissions().mode() & 0o777,
                mode
            );
        }
    }

    #[test]
    fn links_stay_whether_or_not_their_target_exists() {
        let folder = tempfile::tempdir().unwrap();
        let at = |name| folder.path().join(name);
        fs::create_dir(at("logs")).unwrap();
        symlink("logs/second", at("first")).unwrap();
        symlink("../target", at("logs/second")).unwrap();
        for _ in 0..2 {
            assert_eq!(save(&at("first")).unwrap(), fs::read(at("target")).unwrap());
            assert!(at("first").is_symlink() && at("logs/second").is_symlink());
            fs::write(at("target"), "old").unwrap();
        }
        symlink("loop", at("loop")).unwrap();
        assert!(save(&at("loop")).is_err() && at("loop").is_symlink());
    }

    #[test]
    fn a_fifo_is_written_to() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("fifo");
        let made = std::process::Command::new("mkfifo").arg(&path).status();
        assert!(made.unwrap().success());
        let reader = std::thread::spawn({
            let path = path.clone();
            || fs::read(path).unwrap()
        });
        let expected = save(&path).unwrap();
        assert!(fs::metadata(&path).unwrap().file_type().is_fifo());
        assert_eq!(reader.join().unwrap(), expected);
    }
}
