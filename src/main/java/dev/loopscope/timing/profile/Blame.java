package dev.loopscope.timing.profile;

import dev.loopscope.js.meter.Component;
import dev.loopscope.js.meter.Sampler.Use;
import dev.loopscope.js.meter.ScriptFunction;
import dev.loopscope.js.meter.Site;
import dev.loopscope.result.Location;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Decides what is to blame for a profile's time.
 *
 * <p>Each stretch belongs to the innermost of the user's functions that matters: one with a tenth of the time, and not
 * a mere callback that is written inside its caller. A function to which little belongs is a wrapper, however large its
 * total. Style and layout are a cause of their own, unless one function forces them again and again.
 */
final class Blame {
    private static final int MATTERS_DIVISOR = 10;
    private static final int LISTED_DIVISOR = 20;
    private static final int WRAPPER_DIVISOR = 4;
    private static final int INSIDE_DIVISOR = 3;
    private static final int LAYOUTS_OF_A_THRASH = 4;

    /** What belongs to one function, or to one kind of the browser's work. */
    private static final class Account {
        final Weights<Use> uses = new Weights<>();
        final Weights<Site> sites = new Weights<>();
        final Weights<Site> callers = new Weights<>();
        final Weights<Cause.Inside> insides = new Weights<>();
        final Weights<Component.Framework> renderings = new Weights<>();
        long ps;
    }

    private final Profile profile;
    private final Map<ScriptFunction, Profile.Times> times;
    private final Map<ScriptFunction, Account> accounts = new LinkedHashMap<>();
    private final Map<Use, Account> browser = new EnumMap<>(Use.class);

    /** The layouts that each function was on the stack for, but which are not its fault. */
    private final Weights<ScriptFunction> excused = new Weights<>();

    private final long wholePs;

    Blame(Profile profile) {
        this.profile = profile;
        this.times = profile.times();
        this.wholePs = profile.stretches.stream().mapToLong(Stretch::ps).sum();
    }

    List<Cause> causes() {
        Map<ScriptFunction, Set<Integer>> layouts = new HashMap<>();
        for (Stretch stretch : profile.stretches) {
            Frame owner = stretch.use() == Use.LAYOUT ? ownerOf(stretch) : null;
            if (owner != null) {
                layouts.computeIfAbsent(owner.function, unused -> new HashSet<>())
                        .add(stretch.pass());
            }
        }
        profile.stretches.forEach(stretch -> book(stretch, layouts));
        List<Cause> causes = new ArrayList<>();
        accounts.forEach((function, account) -> addIfToBlame(function, account, causes));
        browser.forEach((use, account) -> causes.add(new Cause(
                use == Use.LAYOUT ? Cause.LAYOUT : use == Use.DRAWING ? Cause.DRAWING : "The browser's own work",
                null,
                use,
                account.ps,
                account.sites.heaviest(),
                null,
                null,
                null,
                false,
                use == Use.LAYOUT,
                false)));
        causes.removeIf(cause -> cause.ps() < wholePs / LISTED_DIVISOR);
        causes.sort(Comparator.comparingLong(cause -> -cause.ps()));
        return causes;
    }

    private void book(Stretch stretch, Map<ScriptFunction, Set<Integer>> layouts) {
        Frame owner = ownerOf(stretch);
        if (owner != null
                && (stretch.use() != Use.LAYOUT
                        || layouts.getOrDefault(owner.function, Set.of()).size() >= LAYOUTS_OF_A_THRASH)) {
            bookTo(owner, stretch);
            return;
        }
        Account account = browser.computeIfAbsent(stretch.use(), unused -> new Account());
        account.ps += stretch.ps();
        account.sites.add(stretch.site() == null || stretch.site().isLibrary() ? null : stretch.site(), stretch.ps());
        stretch.ownFrames().stream()
                .map(frame -> frame.function)
                .distinct()
                .forEach(function -> excused.add(function, stretch.ps()));
    }

    private void bookTo(Frame owner, Stretch stretch) {
        long ps = stretch.ps();
        Account account = accounts.computeIfAbsent(owner.function, unused -> new Account());
        account.ps += ps;
        account.uses.add(stretch.use(), ps);
        account.sites.add(siteIn(owner, stretch), ps);
        account.callers.add(owner.calledFrom == null || owner.calledFrom.isLibrary() ? null : owner.calledFrom, ps);
        Frame top = Objects.requireNonNull(stretch.top());
        if (top != owner && top.isLibrary()) {
            account.insides.add(new Cause.Inside(top.name, top.function.library(), 0), ps);
        } else if (stretch.builtIn() != null
                && stretch.site() != null
                && !stretch.site().isLibrary()) {
            account.insides.add(new Cause.Inside(stretch.builtIn(), null, 0), ps);
        }
        Frame component = owner.component();
        account.renderings.add(component == null ? null : component.framework, ps);
    }

    /** The innermost statement of the owner's own text that the stretch was in. */
    private static @Nullable Site siteIn(Frame owner, Stretch stretch) {
        Site site = stretch.site();
        for (Frame frame = stretch.top(); frame != null; frame = frame.caller) {
            if (site != null
                    && owner.function.encloses(site.owner())
                    && site.owner().equals(frame.function)) {
                return site.isLibrary() && !owner.isLibrary() ? null : site;
            }
            site = frame == owner ? null : frame.calledFrom;
        }
        return null;
    }

    private @Nullable Frame ownerOf(Stretch stretch) {
        List<Frame> frames = stretch.ownFrames();
        for (int i = frames.size() - 1; i > 0; i--) {
            if (timesOf(frames.get(i).function).totalPs >= wholePs / MATTERS_DIVISOR && !isCallback(frames, i)) {
                return frames.get(i);
            }
        }
        return frames.isEmpty() ? null : frames.get(0);
    }

    private static boolean isCallback(List<Frame> frames, int index) {
        Frame frame = frames.get(index);
        return frame.framework == null
                && frame.name.equals(ScriptFunction.ANONYMOUS)
                && frames.subList(0, index).stream()
                        .anyMatch(outer -> !outer.function.isTopLevel() && outer.function.encloses(frame.function));
    }

    private void addIfToBlame(ScriptFunction function, Account account, List<Cause> causes) {
        long totalPs = timesOf(function).totalPs - excused.of(function);
        if (account.ps >= totalPs / WRAPPER_DIVISOR) {
            causes.add(causeOf(timesOf(function).frame, account, totalPs));
            addUses(function, totalPs, causes);
        }
    }

    private Cause causeOf(Frame frame, Account account, long totalPs) {
        Cause.Inside inside = account.insides.heaviest();
        long insidePs = inside == null ? 0 : account.insides.of(inside);
        return new Cause(
                nameOf(frame, account.sites.heaviest(), totalPs),
                frame.function,
                Objects.requireNonNull(account.uses.heaviest()),
                totalPs,
                account.sites.heaviest(),
                account.callers.over(account.ps / 2),
                inside == null || insidePs < totalPs / INSIDE_DIVISOR
                        ? null
                        : new Cause.Inside(inside.name(), inside.library(), insidePs),
                account.renderings.over(account.ps / 2),
                frame.framework != null,
                account.uses.of(Use.LAYOUT) > 0,
                false);
    }

    /**
     * A minifier inlines a function that has one caller. Its statements then lie outside the one that runs them. It
     * gives its name only if nearly all of the time is its own, since the figures are those of the whole.
     */
    private String nameOf(Frame frame, @Nullable Site heaviest, long totalPs) {
        if (heaviest == null || frame.framework != null || frame.isLibrary()) {
            return frame.name;
        }
        Location start = frame.function.location();
        Location place = heaviest.location();
        boolean isOutside = !place.file().equals(start.file()) || place.line() < start.line();
        String written = isOutside || frame.name.equals(ScriptFunction.ANONYMOUS) ? heaviest.writtenIn() : null;
        return written != null && timeUnder(written, frame.function) >= totalPs - totalPs / WRAPPER_DIVISOR
                ? written
                : frame.name;
    }

    /** The time in and under those statements of the function that were written in one of this name. */
    private long timeUnder(String written, ScriptFunction function) {
        Map<Site, Boolean> isWrittenThere = new HashMap<>();
        long ps = 0;
        for (Stretch stretch : profile.stretches) {
            boolean found = false;
            Site site = stretch.site();
            for (Frame frame = stretch.top(); frame != null && !found; frame = frame.caller) {
                found = site != null
                        && function.encloses(site.owner())
                        && isWrittenThere.computeIfAbsent(site, own -> written.equals(own.writtenIn()));
                site = frame.calledFrom;
            }
            ps += found ? stretch.ps() : 0;
        }
        return ps;
    }

    /** A helper that several functions share is at fault only through them, so each that matters is a cause too. */
    private void addUses(ScriptFunction helper, long helperPs, List<Cause> causes) {
        Map<ScriptFunction, Account> users = new LinkedHashMap<>();
        for (Stretch stretch : profile.stretches) {
            Frame owner = ownerOf(stretch);
            Frame user = owner != null && owner.function.equals(helper) ? owner.caller : null;
            if (owner != null && user != null && !user.isLibrary()) {
                Account account = users.computeIfAbsent(user.function, unused -> new Account());
                account.ps += stretch.ps();
                account.sites.add(owner.calledFrom, stretch.ps());
            }
        }
        users.forEach((user, account) -> {
            long totalPs = timesOf(user).totalPs - excused.of(user);
            long ownPs =
                    Optional.ofNullable(accounts.get(user)).map(own -> own.ps).orElse(0L);
            if (totalPs < helperPs - helperPs / MATTERS_DIVISOR
                    && ownPs < totalPs / WRAPPER_DIVISOR
                    && account.ps > totalPs / 2) {
                Frame frame = timesOf(user).frame;
                causes.add(new Cause(
                        frame.name,
                        user,
                        Use.WORKING,
                        totalPs,
                        account.sites.heaviest(),
                        null,
                        null,
                        frame.framework,
                        frame.framework != null,
                        false,
                        true));
            }
        });
    }

    private Profile.Times timesOf(ScriptFunction function) {
        return Objects.requireNonNull(times.get(function));
    }
}
