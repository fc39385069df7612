//! Carries a call to a leaderboard on a thread of its own, so that no server can hold up a frame.

use ureq::tls::{RootCerts, TlsConfig, TlsProvider};
use ureq::{Agent, Error, http};

use crate::app::Message;
use crate::daily::{Answer, Call, MOST_ANSWER_BYTES, PATIENCE, Reply};

pub fn call(call: Call, reply: impl Fn(Message) + Send + 'static) {
    std::thread::spawn(move || reply(Message::Answered(call.purpose.clone(), make_call(&call))));
}

/// Blocks until the answer comes.
pub fn make_call(call: &Call) -> Answer {
    // A redirect could lead to a server that nobody named.
    let config = Agent::config_builder().max_redirects(0).http_status_as_error(false).timeout_global(Some(PATIENCE));
    let tls = TlsConfig::builder().provider(TlsProvider::NativeTls).root_certs(RootCerts::PlatformVerifier).build();
    let agent = config.tls_config(tls).build().new_agent();
    let mut request = http::Request::builder().uri(&call.url);
    if let Some(token) = &call.token {
        request = request.header(http::header::AUTHORIZATION, format!("Bearer {token}"));
    }
    let exchange = || {
        let mut response = match &call.body {
            Some(body) => {
                agent.run(request.method("POST").header(http::header::CONTENT_TYPE, "application/json").body(body)?)
            }
            None => agent.run(request.body(())?),
        }?;
        let body = response.body_mut().with_config().limit(MOST_ANSWER_BYTES as u64).read_to_vec()?;
        Ok(Reply { status: response.status().as_u16(), body })
    };
    exchange().map_err(|error: Error| match error {
        Error::Timeout(_) => "the server took too long".into(),
        Error::BodyExceedsLimit(_) => "the server's answer was too large".into(),
        Error::Io(error) => format!("the server cannot be reached ({})", error.kind()),
        other => format!("the server cannot be reached ({other})"),
    })
}
