import type { Config } from '../../../generated/types.ts';

type Listing = Config['plugin'];

const imageKeys = ['logo', 'icon', 'composerIcon', 'logoDark', 'screenshots'];

/** The listing with what `change` makes of each image's path. */
export function mapImages(listing: Listing, change: (path: string, key: string) => string): Listing {
  return JSON.parse(JSON.stringify(listing), (key, value: string | string[]) => {
    if (!imageKeys.includes(key)) return value;
    return Array.isArray(value) ? value.map((path) => change(path, key)) : change(value, key);
  });
}

export function imagesOf(listing: Listing): string[] {
  const paths: string[] = [];
  mapImages(listing, (path) => {
    paths.push(path);
    return path;
  });
  return paths;
}
