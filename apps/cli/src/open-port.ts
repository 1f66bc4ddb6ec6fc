import { type Forgeline, type KeyedCertificate, type Listener, listen, openGhSocket, rootsOf } from "@forgeline/server";
import { ghFolder, removeServerRecord, writeServerRecord } from "./server-record.ts";
import { currentCertificate, type TlsFlags } from "./tls.ts";

export interface PortOptions extends TlsFlags {
  port: number;
  closeGrace?: number;
  inMemory: boolean;
  certificate?: KeyedCertificate;
}

const day = 86_400_000;

/** Listens, tells `forgeline env` where, and keeps the certificate current. */
export async function openPort(forgeline: Forgeline, options: PortOptions): Promise<Pick<Listener, "url" | "close">> {
  const { data, inMemory, certificate, closeGrace } = options;
  const slowClients = forgeline.services.settings.slow_clients;
  const listener = await listen(forgeline, { ...options, slowClients, ownsProcess: true });
  // Without TLS, `--memory` leaves the disk alone.
  if (inMemory && !certificate) return listener;

  const url = forgeline.services.baseUrl ?? listener.url;
  const socket = await openGhSocket(forgeline, { url, folder: ghFolder(data), closeGrace });
  const close = async (): Promise<void> => void (await Promise.all([listener.close(), socket?.close()]));
  const record = (chain = ""): void =>
    writeServerRecord(data, { url, inMemory, roots: rootsOf(chain), socket: socket?.path });
  async function renew(): Promise<void> {
    try {
      const renewed = await currentCertificate(options);
      listener.replaceCertificate(renewed);
      record(renewed.cert);
    } catch (error) {
      forgeline.services.logger.error("certificate not renewed", { error: (error as Error).message });
    }
  }

  try {
    record(certificate?.cert);
  } catch (error) {
    await close();
    throw error;
  }
  const renewal = certificate && setInterval(renew, day);
  return {
    url: listener.url,
    close() {
      clearInterval(renewal);
      removeServerRecord(data);
      return close();
    },
  };
}
