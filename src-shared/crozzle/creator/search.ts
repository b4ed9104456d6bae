// Starts one thread's search: the one that its team was made for.
import { Annealer } from './anneal/annealer';
import { BeamSearch } from './beam/beam-search';
import { modelFor } from './beam/model';
import { OpenedSearch } from './opening';
import { SweepSearch } from './sweep/sweep-search';
import type { Team } from './team';
import type { Search, SearchRequest } from './types';

export function createSearch({ team, ...request }: SearchRequest & { readonly team?: Team | undefined }): Search {
  switch (team?.search) {
    case 'sweep':
      return new OpenedSearch(request, () => new SweepSearch(request, team));
    case 'beam':
      return new OpenedSearch(request, () => new BeamSearch(request, modelFor(request.puzzle), team));
    case undefined:
      return new Annealer(request);
  }
}
