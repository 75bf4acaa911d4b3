package dev.loopscope.browser.page.css.sheets;

import dev.loopscope.browser.page.css.conditions.MediaQuery;
import dev.loopscope.browser.page.dom.collections.NodeList;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Members;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.DomException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The <a href="https://drafts.csswg.org/cssom/#the-medialist-interface">media queries</a> of a sheet or rule. */
@Touches(Touch.PAGE)
public final class MediaList extends HostObject implements HostObject.Indexed {
    static final HostClass<MediaList> CLASS =
            HostClass.of("MediaList", MediaList.class, null, members -> members.with(NodeList::declareIndexed)
                    .property("mediaText", MediaList::text, (list, value) -> list.set(Reflect.nullAsEmpty(value)))
                    .action("appendMedium", 1, (list, call) -> list.append(MediaQuery.canonical(call.text(0))))
                    .action("deleteMedium", 1, MediaList::delete)
                    .query("toString", 0, (list, call) -> list.text())
                    .arrayMethods());

    private final Runnable onChange;
    private String written;

    MediaList(String written, Runnable onChange) {
        this.written = written;
        this.onChange = onChange;
    }

    /** A {@code media} property. */
    static <T extends HostObject> Consumer<Members<T>> declare(Function<T, MediaList> listOf) {
        return members -> members.property(
                "media", listOf::apply, (owner, value) -> listOf.apply(owner).set(Reflect.nullAsEmpty(value)));
    }

    public boolean matches(MediaQuery screen) {
        return screen.matches(written);
    }

    @Override
    public int length() {
        return queries().size();
    }

    @Override
    public String item(int index) {
        return queries().get(index);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    String text() {
        return String.join(", ", queries());
    }

    void set(String text) {
        written = text;
        onChange.run();
    }

    private List<String> queries() {
        Realm.current().meter().charge(Cost.MARKUP_CHARACTER, written.length());
        return MediaQuery.canonical(written);
    }

    private void append(List<String> given) {
        if (given.size() == 1 && !queries().containsAll(given)) {
            set(Stream.concat(queries().stream(), given.stream()).collect(Collectors.joining(", ")));
        }
    }

    private void delete(Call call) {
        List<String> left = new ArrayList<>(queries());
        if (!left.removeAll(MediaQuery.canonical(call.text(0)))) {
            throw DomException.of("NotFoundError", call.failure("Failed to delete '" + call.text(0) + "'."));
        }
        set(String.join(", ", left));
    }
}
