//! How the server says no: a status, a reason for programs, and a message for people.

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};

use crate::daily::protocol::{Reason, Refusal};

#[derive(Debug)]
pub struct ApiError {
    pub refusal: Refusal,
    pub retry_seconds: Option<u64>,
}

impl Reason {
    pub(super) fn because(self, message: impl Into<String>) -> ApiError {
        ApiError { refusal: Refusal { error: self, message: message.into() }, retry_seconds: None }
    }

    fn status(self) -> StatusCode {
        match self {
            Self::BadRequest => StatusCode::BAD_REQUEST,
            Self::BadToken => StatusCode::UNAUTHORIZED,
            Self::NotFound => StatusCode::NOT_FOUND,
            Self::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Self::TooSlow => StatusCode::REQUEST_TIMEOUT,
            Self::AlreadyEntered | Self::Duplicate => StatusCode::CONFLICT,
            Self::Closed => StatusCode::GONE,
            Self::TooLarge | Self::TooLong => StatusCode::PAYLOAD_TOO_LARGE,
            Self::BadName
            | Self::BadReplay
            | Self::WrongChallenge
            | Self::Unranked
            | Self::Unfinished
            | Self::NewerGame => StatusCode::UNPROCESSABLE_ENTITY,
            Self::NotBegun => StatusCode::TOO_EARLY,
            Self::RateLimited => StatusCode::TOO_MANY_REQUESTS,
            Self::Internal => StatusCode::INTERNAL_SERVER_ERROR,
            Self::Busy => StatusCode::SERVICE_UNAVAILABLE,
        }
    }
}

impl ApiError {
    /// The cause goes to the log, since it may name the host's files.
    pub fn internal(cause: impl std::fmt::Display) -> Self {
        log::error!("a request failed: {cause}");
        Reason::Internal.because("the server failed; its log says why")
    }
}

impl From<rusqlite::Error> for ApiError {
    fn from(error: rusqlite::Error) -> Self {
        Self::internal(error)
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let retry = self.retry_seconds.map(|seconds| [(header::RETRY_AFTER, HeaderValue::from(seconds))]);
        (self.refusal.error.status(), retry, Json(self.refusal)).into_response()
    }
}
