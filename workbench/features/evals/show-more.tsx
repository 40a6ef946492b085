import { ChevronDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { whole } from '../../../client/words.ts';
import { Button } from '../../ui/button.tsx';

const pageSize = 100;

/** The start of a list whose rows are too rich to draw by the thousand, and the button that lengthens it. */
export function useShownItems<Item>(items: readonly Item[]): { shown: Item[]; more: ReactNode } {
  const [count, setCount] = useState(pageSize);
  const more = items.length > count && (
    <p className="eval-more">
      <Button variant="quiet" icon={ChevronDown} onClick={() => setCount(count * 2)}>
        {`Show more (${whole(items.length - count)} left)`}
      </Button>
    </p>
  );
  return { shown: items.slice(0, count), more };
}
