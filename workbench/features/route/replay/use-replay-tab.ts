import { useState } from 'react';
import { useSearchParams } from 'wouter';

export interface ReplayTab {
  isOpen: boolean;
  setOpen: (isOpen: boolean) => void;
}

/** An address that names a capture opens the tab. */
export function useReplayTab(): ReplayTab {
  const [search, setSearch] = useSearchParams();
  const [isChosen, setChosen] = useState(false);
  return {
    isOpen: isChosen || search.has('capture'),
    setOpen(isOpen) {
      setChosen(isOpen);
      if (isOpen || !search.has('capture')) return;
      setSearch(new URLSearchParams([...search].filter(([name]) => name !== 'capture')), { replace: true });
    },
  };
}
