import type { ReactNode } from 'react';
import { QuestionCard } from '../protocol/question-card.tsx';
import { useSession } from '../protocol/use-session.ts';
import '../protocol/protocol-page.css';

/** A call that elicits waits until this is answered. */
export function ServerQuestion({ sessionId }: { sessionId: string }): ReactNode {
  const live = useSession(sessionId);
  const question = live.session?.questions[0];
  return question && <QuestionCard key={question.id} live={live} question={question} />;
}
