//! Finds the router, and each of its services that might lead to the internet.

use std::io::Read;
use std::net::SocketAddr;
use std::time::Duration;
use std::{env, thread};

use igd_next::{Gateway, SearchOptions, search_gateway};
use xmltree::Element;

const SEARCH_TIME: Duration = Duration::from_secs(4);
const MOST_DESCRIPTION_BYTES: u64 = 1 << 18;
const MOST_SERVICES: usize = 8;
const KINDS: [&str; 2] = [":service:WANIPConnection:", ":service:WANPPPConnection:"];

/// The router is all that the game speaks HTTP to, and no proxy can reach it. The library has no
/// other way to be told.
///
/// # Safety
/// No other thread may have started.
pub unsafe fn bypass_proxies() {
    let names = ["http_proxy", "HTTP_PROXY", "all_proxy", "ALL_PROXY"];
    if names.into_iter().any(|name| env::var_os(name).is_some()) {
        // SAFETY: no other thread is there to read the environment.
        unsafe { env::set_var("no_proxy", "*") };
    }
}

/// Searches from each of this machine's `addresses` at once. Gives the first that has a router, and
/// that router's services.
pub fn find(addresses: &[SocketAddr]) -> Option<(SocketAddr, Vec<Gateway>)> {
    let search = |&own: &SocketAddr| {
        let mut options = SearchOptions::default();
        options.timeout = Some(SEARCH_TIME);
        options.bind_addr.set_ip(own.ip());
        thread::spawn(move || Some((own, search_gateway(options).ok()?)))
    };
    let searches = Vec::from_iter(addresses.iter().map(search));
    let (own, first) = searches.into_iter().find_map(|search| search.join().ok()?)?;
    let others = other_services(&first).unwrap_or_default();
    Some((own, [first].into_iter().chain(others).collect()))
}

/// The library knows only the `first` that is listed, which may be idle.
fn other_services(first: &Gateway) -> Option<Vec<Gateway>> {
    let origin = format!("http://{}", first.addr);
    let request = attohttpc::get(format!("{origin}{}", first.root_url));
    let answer = request.follow_redirects(false).timeout(SEARCH_TIME).send().ok()?;
    let root = Element::parse(answer.take(MOST_DESCRIPTION_BYTES)).ok()?;
    let (mut unread, mut services) = (vec![&root], Vec::new());
    while let Some(element) = unread.pop() {
        unread.extend(element.children.iter().rev().filter_map(|child| child.as_element()));
        let text = |name| Some(element.get_child(name)?.get_text()?.trim().to_owned());
        if let Some((service_type, url)) = text("serviceType").zip(text("controlURL"))
            && KINDS.iter().any(|kind| service_type.contains(kind))
        {
            // Whatever the description says, only the router itself is spoken to.
            let path = url.trim_start_matches(&origin).trim_start_matches('/');
            services.push(Gateway {
                service_type,
                control_url: format!("/{path}"),
                ..first.clone()
            });
        }
    }
    Some(services.into_iter().skip(1).take(MOST_SERVICES).collect())
}
