package dev.loopscope.js.meter;

import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.Symbol;
import com.oracle.truffle.js.runtime.builtins.JSArrayObject;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.PropertyDescriptor;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What each of the language's built-in functions may change by itself. Any function that it calls answers for itself.
 *
 * <p>This is an allow-list by exact name. A built-in that is not named here changes something, and a loop that calls it
 * is run in full. Each line gives a prefix, and the names that go with it.
 */
final class BuiltinEffects {
    private static final String CHANGE_NOTHING = """
            : Array BigInt Boolean Date Object Proxy RegExp String Symbol eval isFinite isNaN parseFloat parseInt
            : Error EvalError RangeError ReferenceError SyntaxError TypeError URIError
            : decodeURI decodeURIComponent encodeURI encodeURIComponent escape unescape
            Array.: isArray
            Array.prototype.: at every find findIndex findLast findLastIndex forEach includes indexOf join lastIndexOf
            Array.prototype.: reduce reduceRight some toLocaleString toReversed toSorted toSpliced toString with
            ArrayBuffer.: isView
            ArrayBuffer.prototype.get : byteLength detached maxByteLength resizable
            Atomics.: isLockFree load
            BigInt.: asIntN asUintN
            BigInt.prototype.: toLocaleString toString valueOf
            Boolean.prototype.: toString valueOf
            DataView.prototype.get : buffer byteLength byteOffset
            DataView.prototype.get: BigInt64 BigUint64 Float32 Float64 Int16 Int32 Int8 Uint16 Uint32 Uint8
            Date.: UTC parse
            Date.prototype.get: Date Day FullYear Hours Milliseconds Minutes Month Seconds TimezoneOffset Year
            Date.prototype.getUTC: Date Day FullYear Hours Milliseconds Minutes Month Seconds
            Date.prototype.to: DateString ISOString JSON String TimeString UTCString
            Date.prototype.toLocale: DateString String TimeString
            Function.prototype.: [Symbol.hasInstance] apply bind call toString
            JSON.: parse stringify
            Map.prototype.: forEach get has
            Map.prototype.get : size
            Math.: abs acos acosh asin asinh atan atan2 atanh cbrt clz32 cos cosh exp expm1 f16round fround
            Math.: hypot imul log log10 log1p log2 max min pow sign sin sinh sqrt tan tanh
            Number.: isFinite isInteger isNaN isSafeInteger
            Number.prototype.: toExponential toFixed toLocaleString toPrecision toString valueOf
            Object.: entries getPrototypeOf hasOwn is isExtensible isFrozen isSealed keys values
            Object.getOwnProperty: Descriptor Descriptors Names Symbols
            Object.prototype.: hasOwnProperty isPrototypeOf propertyIsEnumerable toLocaleString toString valueOf
            Reflect.: apply get getOwnPropertyDescriptor getPrototypeOf has isExtensible ownKeys
            Set.prototype.: forEach has
            Set.prototype.get : size
            SharedArrayBuffer.prototype.get : byteLength growable maxByteLength
            String.: fromCharCode fromCodePoint raw
            String.prototype.: at charAt charCodeAt codePointAt concat endsWith includes indexOf isWellFormed
            String.prototype.: lastIndexOf localeCompare match normalize padEnd padStart repeat replace replaceAll search
            String.prototype.: slice split startsWith substr substring trim trimEnd trimStart valueOf
            String.prototype.to: LocaleLowerCase LocaleUpperCase LowerCase String UpperCase WellFormed
            Symbol.prototype.: [Symbol.toPrimitive] toString valueOf
            Symbol.prototype.get : description
            TypedArray.prototype.: at every find findIndex findLast findLastIndex forEach includes indexOf join
            TypedArray.prototype.: lastIndexOf reduce reduceRight some toLocaleString toReversed toSorted with
            TypedArray.prototype.get : [Symbol.toStringTag] buffer byteLength byteOffset length
            WeakMap.prototype.: get has
            WeakSet.prototype.: has""";

    /** These fill whatever their receiver's species gives them, which a subclass could make an old object. */
    private static final Set<String> FILL_SPECIES = names("Array.prototype.: concat filter flat flatMap map slice");

    private static final String TELL_TIME = """
            : Number
            Math.: ceil floor round trunc
            Date.: now
            Date.prototype.: [Symbol.toPrimitive] getTime valueOf""";

    private static final String EMIT = """
            : Promise
            Promise.: reject resolve try withResolvers
            Promise.prototype.: catch finally then""";

    private static final Map<String, Effect> EFFECTS = table();

    private BuiltinEffects() {}

    static Effect of(String fullName, boolean construct) {
        return construct && fullName.equals("Date")
                ? Effect.TELLS_TIME
                : EFFECTS.getOrDefault(fullName, Effect.CHANGES);
    }

    static boolean fillsSpecies(String fullName) {
        return FILL_SPECIES.contains(fullName);
    }

    /** True if the species of this receiver is the language's own Array, which makes a new array each time. */
    static boolean hasPlainSpecies(Object receiver) {
        JSFunctionObject array = JSRealm.get(null).getArrayConstructor();
        PropertyDescriptor species = JSObject.getOwnProperty(array, Symbol.SYMBOL_SPECIES);
        return receiver instanceof JSArrayObject list
                && JSRuntime.getDataProperty(list, JSObject.CONSTRUCTOR) == array
                && species != null
                && species.getGet() instanceof JSFunctionObject getter
                && getter.getFunctionData() == JSRealm.get(null).getContext().getSymbolSpeciesThisGetterFunctionData();
    }

    static Set<String> listed() {
        return EFFECTS.keySet();
    }

    private static Map<String, Effect> table() {
        Map<String, Effect> effects = new HashMap<>();
        names(CHANGE_NOTHING).forEach(name -> effects.put(name, Effect.NONE));
        FILL_SPECIES.forEach(name -> effects.put(name, Effect.NONE));
        names(TELL_TIME).forEach(name -> effects.put(name, Effect.TELLS_TIME));
        names(EMIT).forEach(name -> effects.put(name, Effect.EMITS));
        return Map.copyOf(effects);
    }

    static Set<String> names(String lines) {
        return lines.lines()
                .flatMap(
                        line -> Stream.of(line.substring(line.indexOf(": ") + 2).split(" ", -1))
                                .map(name -> line.substring(0, line.indexOf(": ")) + name))
                .collect(Collectors.toUnmodifiableSet());
    }
}
