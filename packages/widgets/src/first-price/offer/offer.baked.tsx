import * as ui from '@baodan/ui/internal/looks';
import { bakeLooks, bakeWords } from '../bake';

export const [CSS, { Soft, Card, Heading, Choices, Box, Pick, Tick, Summary, Benefits }] =
  bakeLooks('', {
    Soft: <ui.Soft />,
    Card: <ui.Card $gap={3} />,
    Heading: <ui.offer.Heading />,
    Choices: <ui.Stack $gap={3} />,
    Box: <ui.offer.Box />,
    Pick: <ui.offer.Pick />,
    Tick: <ui.Tick />,
    Summary: <ui.offer.Summary />,
    Benefits: <ui.offer.Benefits />,
  });

export const [CHINESE, ENGLISH] = bakeWords(
  'controls.loading',
  'offer.tripTitle',
  'offer.title',
  'offer.schengen',
  'offer.yes',
  'offer.no',
  'offer.total',
  'offer.total_one',
  'offer.parties',
  'offer.choose',
  'offer.agree',
);
