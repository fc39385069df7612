//! The web build's own files, and no others that its folder may hold.

use std::path::{Path, PathBuf};

use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use tower_http::services::ServeDir;

use super::error::ApiError;
use crate::daily::protocol::Reason;
use crate::replay::link;

/// The build's list of its files.
const MANIFEST: &str = "files.json";
const PAGE: &str = "index.html";
const NO_SERVER: &str = r#"<meta name="ashen-delve-server" content="">"#;
const THIS_SERVER: &str = r#"<meta name="ashen-delve-server" content="./">"#;
/// Chat fetches a link's picture only by its whole address.
const PREVIEW: &str = r#"content="preview.jpg""#;

/// The address that the page was asked for by, unless that holds anything that could be markup.
fn origin(headers: &HeaderMap) -> Option<String> {
    let host = headers.get(header::HOST)?.to_str().ok()?;
    let is_secure = headers.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https");
    let is_plain = host.bytes().all(|letter| letter.is_ascii_alphanumeric() || b".-:[]".contains(&letter));
    is_plain.then(|| format!("{}://{host}", if is_secure { "https" } else { "http" }))
}

/// Beside the program, as in the release archive, or where `./dev web` puts it.
pub fn default_web_build() -> Option<PathBuf> {
    let beside = std::env::current_exe().ok().map(|program| program.with_file_name("web"));
    beside.into_iter().chain([Path::new("target").join("web")]).find(|folder| folder.join(MANIFEST).is_file())
}

pub struct Site(PathBuf);

impl Site {
    pub fn open(folder: PathBuf) -> Result<Self, String> {
        match folder.join(MANIFEST).is_file() {
            true => Ok(Self(folder)),
            false => Err(format!(
                "{} is not a web build: it has no {MANIFEST}; ./dev web --build makes one",
                folder.display()
            )),
        }
    }

    /// The list is read each time, so that a new build can be put in place under a running server.
    async fn lists(&self, name: &str) -> bool {
        let manifest = tokio::fs::read(self.0.join(MANIFEST)).await.unwrap_or_default();
        serde_json::from_slice::<Vec<String>>(&manifest).is_ok_and(|files| files.iter().any(|file| file == name))
    }

    pub async fn answer(&self, request: Request) -> Result<Response, ApiError> {
        let name = request.uri().path().strip_prefix('/').filter(|name| !name.is_empty()).unwrap_or(PAGE).to_owned();
        if !self.lists(&name).await {
            // Mail that percent-encodes a link's `#` makes the replay part of the path.
            if !name.contains('/') && link::is_link(&name) {
                return Ok(Redirect::to(&format!("./#{name}")).into_response());
            }
            return Err(Reason::NotFound.because("the game has no such file"));
        }
        let mut response = if name == PAGE {
            let page = tokio::fs::read_to_string(self.0.join(PAGE)).await.map_err(ApiError::internal)?;
            let preview = origin(request.headers()).map(|origin| format!(r#"content="{origin}/preview.jpg""#));
            Html(page.replace(NO_SERVER, THIS_SERVER).replace(PREVIEW, preview.as_deref().unwrap_or(PREVIEW)))
                .into_response()
        } else {
            ServeDir::new(&self.0)
                .precompressed_br()
                .try_call(request)
                .await
                .map_err(ApiError::internal)?
                .into_response()
        };
        // The large files have their hash in their names.
        let is_fixed = name.starts_with("game-") && !response.status().is_client_error();
        let caching = if is_fixed { "public, max-age=31536000, immutable" } else { "no-cache" };
        response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
        response.headers_mut().insert(header::VARY, HeaderValue::from_static("accept-encoding"));
        Ok(response)
    }
}
