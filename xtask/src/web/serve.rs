//! Serves a folder on the loopback interface.

use std::fs;
use std::io::{self, Write};
use std::net::Ipv4Addr;
use std::path::{Component, Path, PathBuf};

use anyhow::{Result, anyhow};
use tiny_http::{Request, Server};

/// Prints the address, and answers until it is interrupted.
pub(super) fn serve(site: &Path, port: u16) -> Result<()> {
    let server = Server::http((Ipv4Addr::LOCALHOST, port))
        .map_err(|cause| anyhow!("cannot serve on port {port}: {cause}; try another --port"))?;
    println!("Serving http://{}/ (Ctrl-C stops)", server.server_addr());
    for request in server.incoming_requests() {
        let found = file_of(request.url())
            .and_then(|file| Some((fs::read(site.join(&file)).ok()?, media_type(&file))));
        let (status, (body, media_type)) = match found {
            Some(found) => ("200 OK", found),
            None => ("404 Not Found", (b"Not found\n".to_vec(), media_type(Path::new("")))),
        };
        // A browser may hang up at any time, which is no reason to stop.
        respond(request, status, media_type, &body).ok();
    }
    Ok(())
}

/// The file that a request names, unless it would lie outside the site.
fn file_of(url: &str) -> Option<PathBuf> {
    let path = url.split('?').next()?.strip_prefix('/')?;
    let file = PathBuf::from(if path.is_empty() { "index.html" } else { path });
    file.components().all(|part| matches!(part, Component::Normal(_))).then_some(file)
}

fn media_type(file: &Path) -> &'static str {
    match file.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        _ => "text/plain; charset=utf-8",
    }
}

/// Asks the browser to close the connection, which `tiny_http`'s own responses cannot. Of several
/// that are opened at once, it may serve the last only when another has closed.
fn respond(request: Request, status: &str, media_type: &str, body: &[u8]) -> io::Result<()> {
    let length = body.len();
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {media_type}\r\nContent-Length: {length}\r\n\
         Cache-Control: no-cache\r\nConnection: close\r\n\r\n"
    );
    let mut writer = request.into_writer();
    writer.write_all(&[head.as_bytes(), body].concat())?;
    writer.flush()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_files_inside_the_site_are_named() {
        assert_eq!(file_of("/?from=mail"), Some("index.html".into()));
        assert_eq!(file_of("/js/start.js"), Some("js/start.js".into()));
        for outside in ["/../Cargo.toml", "/js/../../Cargo.toml", "//Cargo.toml", "Cargo.toml"] {
            assert_eq!(file_of(outside), None, "{outside}");
        }
    }
}
