import { adapter } from "../ads/adapter";
import { linkFor } from "../ads/link";

adapter((game) => window.open(linkFor(game), "_blank", "noopener"));
