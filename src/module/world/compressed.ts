// A story repeats its keys and its figures' ids, and Foundry sends the whole chat log to every browser at each join.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

/** What most stories have, so that none need spell it out. Stored stories point into it, so it must never change. */
const dictionary = strToU8(
  '{"sender":"","title":{"key":"","data":{"who":{"who":"Scene..Token..Actor.","name":""},"target":{"who":"Actor.' +
    '"events":[{"type":"attacked","figure":"Actor.","target":"Actor.","hit":true},{"type":"damaged","amount":' +
    '"newEventsFrom":0,"log":[{"kind":"dice","sides":6,"faces":[],"label":{"key":"' +
    '{"kind":"verdict","text":{"key":"","tone":"good"},{"kind":"text","text":{"key":"{"value":,"observersOf":"Actor.' +
    '"tone":"quiet"}],"wait":null,"history":[{"figures":[{"id":"Actor.","name":"","before":{},"after":{"value":,"max":' +
    '"items":[],"gained":[],"lost":[]}],"encounter":{"id":"","clock":null,"id":"","order":,"time":0}],"hidden":[]}',
);

/** Text as base64 of its raw DEFLATE stream. */
export const compress = (text: string): string => btoa(strFromU8(deflateSync(strToU8(text), { dictionary }), true));

export const decompress = (stored: string): string =>
  strFromU8(inflateSync(strToU8(atob(stored), true), { dictionary }));
