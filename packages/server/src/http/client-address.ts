import { BlockList, isIP } from "node:net";

const familyOf = (address: string): "ipv4" | "ipv6" => (isIP(address) === 6 ? "ipv6" : "ipv4");

/** Finds who is really calling. `X-Forwarded-For` counts only as far back as the proxies in the settings reach. */
export function createAddressReader(trustedProxies: readonly string[]): (peer: string, headers: Headers) => string {
  const trusted = new BlockList();
  for (const proxy of trustedProxies) {
    const [address = "", bits] = proxy.split("/");
    if (bits === undefined) trusted.addAddress(address, familyOf(address));
    else trusted.addSubnet(address, Number(bits), familyOf(address));
  }
  return (peer, headers) => {
    let address = peer;
    const hops = trustedProxies.length > 0 ? (headers.get("x-forwarded-for")?.split(",") ?? []) : [];
    for (const hop of hops.reverse()) {
      if (!trusted.check(address, familyOf(address)) || !isIP(hop.trim())) break;
      address = hop.trim();
    }
    return address.replace(/^::ffff:(?=\d+\.)/, "");
  };
}
