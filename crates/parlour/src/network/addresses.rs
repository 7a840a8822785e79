//! Which of this machine's addresses other devices are likeliest to reach. The system's tables are read, and nothing is sent.

use std::net::Ipv4Addr;

use if_addrs::IfAddr;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Adapter {
    pub name: String,
    pub ip: Ipv4Addr,
    netmask: Ipv4Addr,
    /// Whether it is a point-to-point link, as a VPN's is.
    tunnel: bool,
}

/// This machine's adapters, the likeliest first.
pub fn survey() -> Vec<Adapter> {
    let working = if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter(|it| it.is_oper_up());
    let adapters = working.filter_map(|it| match it.addr {
        IfAddr::V4(own) if !own.is_loopback() => {
            Some(Adapter { name: it.name, ip: own.ip, netmask: own.netmask, tunnel: it.is_p2p })
        }
        _ => None,
    });
    ranked(adapters.collect(), &default_gateways())
}

/// The network of the default route comes first. A tunnel comes late even if it has that route, since the people in the
/// room are not in it. With no route to go by, a virtual adapter is known by being the first host of its network.
fn ranked(mut adapters: Vec<Adapter>, gateways: &[Ipv4Addr]) -> Vec<Adapter> {
    adapters.sort_by_key(|it| {
        let route = gateways.iter().position(|gateway| gateway & it.netmask == it.ip & it.netmask);
        (it.ip.is_link_local(), it.tunnel, route.unwrap_or(usize::MAX), it.ip.octets()[3] == 1, !it.ip.is_private())
    });
    adapters
}

/// The routers of the default routes, the preferred first.
fn default_gateways() -> Vec<Ipv4Addr> {
    if cfg!(target_os = "linux") {
        return in_proc(&std::fs::read_to_string("/proc/net/route").unwrap_or_default());
    }
    let listed = std::process::Command::new("netstat").arg("-rn").output();
    in_netstat(&String::from_utf8_lossy(&listed.map(|listed| listed.stdout).unwrap_or_default()))
}

/// `route` gives the metric and gateway of a line that is a default route.
fn by_metric(table: &str, route: fn(&[&str]) -> Option<(u32, Ipv4Addr)>) -> Vec<Ipv4Addr> {
    let mut routes: Vec<_> = table.lines().filter_map(|line| route(&Vec::from_iter(line.split_whitespace()))).collect();
    routes.sort_by_key(|&(metric, _)| metric);
    routes.into_iter().map(|(_, gateway)| gateway).collect()
}

fn in_proc(table: &str) -> Vec<Ipv4Addr> {
    by_metric(table, |columns| match columns {
        [_, "00000000", gateway, _, _, _, metric, "00000000", ..] => {
            Some((metric.parse().ok()?, u32::from_str_radix(gateway, 16).ok()?.to_ne_bytes().into()))
        }
        _ => None,
    })
}

/// macOS and the BSDs list their routes in order, and Windows gives each a metric.
fn in_netstat(table: &str) -> Vec<Ipv4Addr> {
    by_metric(table, |columns| match columns {
        ["default", gateway, ..] => Some((0, gateway.parse().ok()?)),
        ["0.0.0.0", "0.0.0.0", gateway, _, metric] => Some((metric.parse().ok()?, gateway.parse().ok()?)),
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn adapter(name: &str, ip: [u8; 4], prefix: u32) -> Adapter {
        let netmask = Ipv4Addr::from_bits(u32::MAX << (32 - prefix));
        Adapter { name: name.to_owned(), ip: ip.into(), netmask, tunnel: name.contains("tun") }
    }

    fn order(adapters: &[Adapter], gateways: &[Ipv4Addr]) -> Vec<String> {
        ranked(adapters.to_vec(), gateways).into_iter().map(|it| it.ip.to_string()).collect()
    }

    #[test]
    fn wifi_comes_before_a_virtual_adapter() {
        let adapters = [adapter("VirtualBox", [192, 168, 56, 1], 24), adapter("Wi-Fi", [10, 0, 0, 23], 24)];
        let windows = "Network Destination        Netmask          Gateway       Interface  Metric
                  0.0.0.0          0.0.0.0         10.0.0.1        10.0.0.23     35
             192.168.56.0    255.255.255.0         On-link      192.168.56.1    281";
        assert_eq!(in_netstat(windows), [Ipv4Addr::new(10, 0, 0, 1)]);
        assert_eq!(order(&adapters, &in_netstat(windows)), ["10.0.0.23", "192.168.56.1"]);
        assert_eq!(order(&adapters, &[]), ["10.0.0.23", "192.168.56.1"]);
    }

    #[test]
    fn a_hotspot_comes_before_a_vpn_even_one_that_takes_all_traffic() {
        let hotspot = adapter("en0", [172, 20, 10, 3], 28);
        let mac = "Destination  Gateway      Flags  Netif
            0/1          10.8.0.1     UGScg  utun4
            default      172.20.10.1  UGScg  en0
            default      fe80::%utun0 UGcIg  utun0";
        let gateways = in_netstat(mac);
        for vpn in ["utun4", "tap0"].map(|name| adapter(name, [10, 8, 0, 2], 24)) {
            assert_eq!(order(&[vpn, hotspot.clone()], &gateways), ["172.20.10.3", "10.8.0.2"]);
        }
        let gateways = [Ipv4Addr::new(10, 8, 0, 1), Ipv4Addr::new(172, 20, 10, 1)];
        assert_eq!(order(&[adapter("tun0", [10, 8, 0, 2], 24), hotspot], &gateways), ["172.20.10.3", "10.8.0.2"]);
    }

    #[test]
    #[cfg(target_endian = "little")]
    fn of_two_default_routes_the_lower_metric_wins() {
        let linux = "Iface Destination Gateway Flags RefCnt Use Metric Mask MTU Window IRTT
            wlan0 00000000 0100000A 0003 0 0 600 00000000 0 0 0
            tun0  00000000 0100080A 0003 0 0 0   00000080 0 0 0
            eth0  00000000 0101A8C0 0003 0 0 100 00000000 0 0 0";
        assert_eq!(in_proc(linux), [Ipv4Addr::new(192, 168, 1, 1), Ipv4Addr::new(10, 0, 0, 1)]);
    }
}
