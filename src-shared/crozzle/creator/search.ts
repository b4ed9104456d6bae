// Starts one thread's search: the one that its team was made for.
import { Annealer } from './anneal/annealer';
import { BeamSearch } from './beam/search';
import { modelFor } from './beam/model';
import { withoutIdleLimits } from './limits';
import { OpenedSearch } from './opening';
import { SweepSearch } from './sweep/search';
import type { Team } from './team';
import type { Search, SearchRequest } from './types';

/** Without a team it anneals. */
export function createSearch({ team, ...request }: SearchRequest & { readonly team?: Team | undefined }): Search {
  return team ? new OpenedSearch(request, () => createTeamSearch(request, team)) : new Annealer(request);
}

/** The beam or the sweep with its polish, but with no opening. */
export function createTeamSearch(given: SearchRequest, team: Team): Search {
  const request = { ...given, puzzle: withoutIdleLimits(given.puzzle) };
  switch (team.search) {
    case 'sweep':
      return new SweepSearch(request, team);
    case 'beam':
      return new BeamSearch(request, modelFor(request.puzzle), team);
  }
}
