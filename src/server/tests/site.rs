use super::*;

fn hosting() -> (Hosted, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let page = include_str!("../../../assets/web/index.html");
    let own =
        ["index.html", "game-1.wasm", "game-1.js", "icon.svg", "manifest.webmanifest", "service-worker.js", "a.ttf"];
    for name in own.into_iter().chain(["leaderboard.db", ".env"]) {
        std::fs::write(folder.path().join(name), page).unwrap();
    }
    std::fs::write(folder.path().join("game-1.wasm.br"), "as brotli left it").unwrap();
    std::fs::write(folder.path().join("files.json"), json!(own).to_string()).unwrap();
    (Hosted::with(|config| config.web = Some(folder.path().into())), folder)
}

#[test]
fn files_have_their_types_caching_and_compression_and_the_page_names_this_server() {
    let (hosted, _folder) = hosting();
    let (fresh, fixed) = ("no-cache", "public, max-age=31536000, immutable");
    let files = [
        ("?daily", "text/html", fresh),
        ("game-1.wasm", "application/wasm", fixed),
        ("game-1.js", "text/javascript", fixed),
        ("service-worker.js", "text/javascript", fresh),
        ("icon.svg", "image/svg+xml", fresh),
        ("manifest.webmanifest", "application/manifest+json", fresh),
    ];
    for (path, kind, caching) in files {
        let (plain, zipped) = (hosted.get(path), hosted.ask("GET", path, &[("accept-encoding", "gzip")], ""));
        assert!(plain.status == 200 && plain.header("content-type").starts_with(kind), "{path}: {:?}", plain.headers);
        assert_eq!((plain.header("cache-control"), plain.header("content-encoding")), (caching, ""), "{path}");
        assert_eq!((zipped.header("content-encoding"), zipped.header("vary")), ("gzip", "accept-encoding"), "{path}");
        assert!(zipped.body.len() < plain.body.len());
    }
    let packed = hosted.ask("GET", "game-1.wasm", &[("accept-encoding", "gzip, br")], "");
    assert_eq!((packed.header("content-encoding"), &packed.body[..]), ("br", &b"as brotli left it"[..]));
    assert!(String::from_utf8(hosted.get("").body).unwrap().contains(r#"name="ashen-delve-server" content="./""#));
    assert_eq!(hosted.get(BOARD).header("cache-control"), "no-store");
}

#[test]
fn nothing_else_in_the_folder_or_outside_it_is_served() {
    let (hosted, _folder) = hosting();
    for path in [
        "leaderboard.db",
        ".env",
        "files.json",
        "game-1.wasm.br",
        "../boards.db",
        "%2e%2e/boards.db",
        "/icon.svg",
        "icon.svg/",
        "a.ttf%00",
    ] {
        let answer = hosted.raw(format!("GET /{path} HTTP/1.1\r\nhost: a\r\nconnection: close\r\n\r\n").as_bytes());
        assert!(answer.starts_with("HTTP/1.1 404"), "{path}: {answer}");
    }
    Hosted::start().get("").assert_refused(404, "not_found", "no web build");
}

#[test]
fn a_link_whose_fragment_was_percent_encoded_into_its_path_leads_to_the_page() {
    let ((hosted, _folder), replay) = (hosting(), attempt("chamber", christmas(), 1));
    let path = crate::replay::link::fragment(&replay).replace('#', "%23").replace('=', "%3D");
    let answer = hosted.raw(format!("GET /{path} HTTP/1.1\r\nhost: a\r\nconnection: close\r\n\r\n").as_bytes());
    let fragment = answer.lines().find_map(|line| line.strip_prefix("location: ./#")).unwrap();
    assert!(answer.starts_with("HTTP/1.1 303"), "{answer}");
    assert_eq!(Replay::read(fragment.as_bytes()), Ok(replay));
}

#[test]
fn a_page_of_another_host_may_use_the_boards() {
    let hosted = Hosted::start();
    let asking = [("origin", "https://pages.invalid"), ("access-control-request-method", "POST")];
    let allowed = hosted.ask("OPTIONS", BOARD, &asking, "");
    assert_eq!((allowed.status, allowed.header("access-control-allow-headers")), (200, "authorization,content-type"));
    assert_eq!(hosted.ask("POST", BOARD, &asking[..1], "").header("access-control-allow-origin"), "*");
}

#[test]
fn a_links_picture_is_named_by_its_whole_address_unless_the_host_could_be_markup() {
    let (hosted, _folder) = hosting();
    for (host, scheme, picture) in [
        ("delve.test", "https", "https://delve.test/preview.jpg"),
        ("delve.test:81", "http", "http://delve.test:81/preview.jpg"),
        ("a\"><b", "https", "preview.jpg"),
    ] {
        let page = hosted.ask("GET", "", &[("host", host), ("x-forwarded-proto", scheme)], "").body;
        assert!(String::from_utf8(page).unwrap().contains(&format!(r#"property="og:image" content="{picture}">"#)));
    }
}
