package dev.loopscope.node;

import dev.loopscope.web.Quirk;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/** How the web APIs of Node differ from a browser's. */
final class NodeQuirks {
    static final Set<Quirk> ALL = Collections.unmodifiableSet(EnumSet.of(
            Quirk.NODE_WORDING,
            Quirk.EXCEPTIONS_TAKE_OPTIONS,
            Quirk.SIGNALS_FOLLOW_BY_LISTENING,
            Quirk.MEDIA_TYPES_ARE_NORMALIZED,
            Quirk.ASYNC_ITERABLES_ARE_BODIES,
            Quirk.COOKIES_JOIN_WITH_SEMICOLONS,
            Quirk.HEADERS_STAY_AS_WRITTEN,
            Quirk.FORMS_HAVE_UNDICIS_BOUNDARY,
            Quirk.FORM_NAMES_ARE_UNESCAPED,
            Quirk.WEBSOCKET_TAKES_OPTIONS,
            Quirk.NULL_MEANS_NO_PARAMS,
            Quirk.STREAMS_ARE_SCRIPT,
            Quirk.STREAMS_FROM_ITERABLES,
            Quirk.TRANSFORMERS_HEAR_OF_CANCELS,
            Quirk.DIGESTS_OFF_THREAD,
            Quirk.DIGESTS_INCLUDE_SHA3,
            Quirk.COMBINED_SIGNALS_ARE_LAZY,
            Quirk.SIGNAL_DELAYS_ARE_CHECKED,
            Quirk.MEASURES_NEED_NO_BOUNDS,
            Quirk.CONSOLE_PRINTS_THROUGH_LOG,
            Quirk.SIGNALS_PRINT_BRIEFLY,
            Quirk.DETAIL_IS_IN_JSON));

    private NodeQuirks() {}
}
