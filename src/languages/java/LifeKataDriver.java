import java.io.BufferedReader;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Runs a Java solution for the judge. The protocol is described in wire.rs. */
final class LifeKataDriver {
    private LifeKataDriver() {}

    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        Method step = find();
        BufferedReader batches = new BufferedReader(new InputStreamReader(System.in));
        try (OutputStream answers = new FileOutputStream("answers")) {
            answers.write("ready\n".getBytes(StandardCharsets.UTF_8));
            for (String batch = batches.readLine(); batch != null; batch = batches.readLine()) {
                String[] words = batch.split(" ");
                String answer = "done";
                for (int i = 1; i < words.length && answer.startsWith("done"); i++) {
                    answer = step == null ? "missing" : judge(step, parse(words[i]));
                    System.out.flush();
                    answers.write(answer.concat("\n").getBytes(StandardCharsets.UTF_8));
                }
            }
        }
    }

    /** Looks in Solution first, and then in any other class that the file declared. */
    private static Method find() throws ClassNotFoundException {
        String[] files = new File(System.getProperty("java.class.path")).list();
        Arrays.sort(files);
        Method found = null;
        for (String file : files) {
            if (!file.endsWith(".class")) {
                continue;
            }
            String name = file.substring(0, file.lastIndexOf('.'));
            Class<?> type = Class.forName(name, false, LifeKataDriver.class.getClassLoader());
            for (Method method : type.getDeclaredMethods()) {
                boolean fits = method.getName().equals("gameOfLife")
                        && Arrays.equals(method.getParameterTypes(), new Class<?>[] {int[][].class});
                if (fits && (found == null || name.equals("Solution"))) {
                    method.setAccessible(true);
                    found = method;
                }
            }
        }
        return found;
    }

    private static String judge(Method step, int[][] board) {
        try {
            Object solution = null;
            if (!Modifier.isStatic(step.getModifiers())) {
                Constructor<?> constructor = step.getDeclaringClass().getDeclaredConstructor();
                constructor.setAccessible(true);
                solution = constructor.newInstance();
            }
            Object result = step.invoke(solution, (Object) board);
            boolean isNew = result != board && result instanceof int[][];
            return String.join("\t", "done", encode(board), isNew ? encode((int[][]) result) : "");
        } catch (ReflectiveOperationException | Error thrown) {
            return crash(thrown.getCause() == null ? thrown : thrown.getCause());
        }
    }

    private static String crash(Throwable error) {
        int line = Arrays.stream(error.getStackTrace())
                .filter(frame -> "Solution.java".equals(frame.getFileName()))
                .mapToInt(StackTraceElement::getLineNumber)
                .findFirst()
                .orElse(0);
        return "crash\t" + line + "\t" + error.toString().replaceAll("\\s+", " ");
    }

    private static int[][] parse(String text) {
        String[] rows = text.split(";");
        int[][] board = new int[rows.length][rows[0].length()];
        for (int row = 0; row < rows.length; row++) {
            for (int col = 0; col < board[row].length; col++) {
                board[row][col] = rows[row].charAt(col) - '0';
            }
        }
        return board;
    }

    private static String encode(int[][] board) {
        StringBuilder text = new StringBuilder();
        for (int[] row : board) {
            if (row == null) {
                return "<null>";
            }
            for (int cell : row) {
                text.append(cell == 0 ? "0" : cell == 1 ? "1" : "<" + cell + ">");
            }
            text.append(';');
        }
        return text.toString();
    }
}
