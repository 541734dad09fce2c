"""Decides which profiles to try on a picture, and in what order."""

import difflib
from dataclasses import dataclass
from functools import cache

from agent.errors import BadInput
from agent.profiles.loading import load_profile, locate_profile, profile_files
from agent.profiles.model import Profile, Timing
from agent.storage.folders import bundled, user_config_folder


@cache
def bundled_profiles() -> tuple[Profile, ...]:
    return tuple(load_profile(path) for path in profile_files(bundled("config")))


@dataclass(frozen=True)
class Profiles:
    own: tuple[Profile, ...] = ()
    shipped: tuple[Profile, ...] = ()

    @classmethod
    def bundled(cls) -> "Profiles":
        return cls(shipped=bundled_profiles())

    @classmethod
    def load(cls, name_or_file: str | None = None) -> "Profiles":
        """The one named, or else the user's (newest first) and the bundled ones."""
        saved = sorted(profile_files(user_config_folder()), key=lambda path: -path.stat().st_mtime)
        if name_or_file is None:
            return cls(tuple(load_profile(path) for path in saved), bundled_profiles())
        path = locate_profile(name_or_file)
        if path is None:
            names = [path.stem for path in (*profile_files(bundled("config")), *saved)]
            names = difflib.get_close_matches(name_or_file, names, n=len(names), cutoff=0)
            raise BadInput(f"There is no profile or file {name_or_file!r}; choose from {', '.join(names)}.")
        return cls((load_profile(path),))

    @property
    def first(self) -> Profile:
        """The profile whose settings hold until a game has been found."""
        return (self.own or self.shipped)[0]

    @property
    def timing(self) -> Timing:
        return self.first.timing

    def changed(self, **changes: object) -> "Profiles":
        own, shipped = (
            tuple(each.changed(**changes) for each in group) for group in (self.own, self.shipped)
        )
        return Profiles(own, shipped)

    def for_size(self, width: int, height: int) -> list[Profile]:
        """The user's own first, then the bundled profile of each layout that is nearest in size."""

        def misfit(profile: Profile) -> float:
            size = profile.screen or (width, height)
            return (
                abs(size[0] - width) + abs(size[1] - height) + 1e6 * ((size[0] < size[1]) != (width < height))
            )

        nearest: dict[str, Profile] = {}
        for profile in sorted(self.shipped, key=misfit):
            nearest.setdefault(profile.layout, profile)
        return [*sorted(self.own, key=misfit), *nearest.values()]
