package dev.loopscope.browser;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import java.util.Collection;
import java.util.List;

/** DOMStringList: names as they were when it was made. */
public final class StringList extends HostObject implements HostObject.Indexed {
    public static final HostClass<StringList> CLASS = HostClass.of(
            "DOMStringList", StringList.class, null, members -> members.getter("length", StringList::length)
                    .query("contains", 1, (list, call) -> list.names.contains(call.text(0)))
                    .query("item", 1, (list, call) -> {
                        long index = call.arg(0).toUint32();
                        return index < list.length() ? list.item((int) index) : null;
                    })
                    .arrayMethods());

    private final List<String> names;

    public StringList(Collection<String> names) {
        Realm.current().meter().charge(Cost.ELEMENT_BUILT, names.size());
        this.names = List.copyOf(names);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public int length() {
        return names.size();
    }

    @Override
    public String item(int index) {
        return names.get(index);
    }
}
