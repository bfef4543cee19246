import { adapter } from "../ads/adapter";
import { followHost, openLink } from "../ads/mraid";

adapter(openLink, followHost);
