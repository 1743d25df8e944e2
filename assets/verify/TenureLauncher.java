import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Starts a program at any method that Tenure can start from. Arguments: CLASS METHOD NUMBER_OF_PARAMETERS. */
class TenureLauncher {
    public static void main(String[] args) throws Throwable {
        Class<?> owner = Class.forName(args[0]);
        boolean takesNothing = args[2].equals("0");
        Method method = takesNothing ? owner.getDeclaredMethod(args[1]) : owner.getDeclaredMethod(args[1], String[].class);
        method.setAccessible(true);
        try {
            Object receiver = null;
            if (!Modifier.isStatic(method.getModifiers())) {
                Constructor<?> constructor = owner.getDeclaredConstructor();
                constructor.setAccessible(true);
                receiver = constructor.newInstance();
            }
            method.invoke(receiver, takesNothing ? new Object[0] : new Object[] {new String[0]});
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }
}
