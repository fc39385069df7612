//! Carries a call to a leaderboard on a thread of its own, so that no server can hold up a frame.

use ureq::tls::{RootCerts, TlsConfig, TlsProvider};
use ureq::{Agent, Error, http};

use crate::daily::{ANSWER_TIMEOUT, Answer, Call, MAX_ANSWER_BYTES, Purpose, Reply};

pub fn call(call: Call, reply: impl FnOnce(Purpose, Answer) + Send + 'static) {
    std::thread::spawn(move || reply(call.purpose.clone(), make_call(&call)));
}

/// Blocks until the answer comes.
pub fn make_call(call: &Call) -> Answer {
    // A redirect could lead to a server that nobody named.
    let config =
        Agent::config_builder().max_redirects(0).http_status_as_error(false).timeout_global(Some(ANSWER_TIMEOUT));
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
        let body = response.body_mut().with_config().limit(MAX_ANSWER_BYTES as u64).read_to_vec()?;
        Ok(Reply { status: response.status().as_u16(), body })
    };
    exchange().map_err(|error: Error| match error {
        Error::Timeout(_) => "the server took too long".into(),
        Error::BodyExceedsLimit(_) => "the server's answer was too large".into(),
        Error::NativeTls(cause) => {
            log::warn!("{}: {cause}", call.url);
            "the server's https failed; check its address and its certificate".into()
        }
        Error::Io(error) => format!("the server cannot be reached ({})", error.kind()),
        other => format!("the server cannot be reached ({other})"),
    })
}

#[test]
fn a_server_without_https_is_explained() {
    use std::io::{Read, Write};
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("https://{}/", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        let (mut client, _) = listener.accept().unwrap();
        client.write_all(b"HTTP/1.1 400 Bad Request\r\n\r\n").unwrap();
        _ = client.read_to_end(&mut Vec::new());
    });
    let call = Call { purpose: Purpose::Watch { visit: 0 }, url, token: None, body: None };
    assert!(make_call(&call).err().unwrap().contains("certificate"));
}
