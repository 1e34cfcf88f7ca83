package cachescope.system.python;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The tree of one def.
 *
 * @param assigned the names that its statements bind, which Python makes local to all of it
 * @param headEnd the offset at which its signature and docstring end
 */
record Def(
    Token name,
    List<Token> parameters,
    @Nullable String docstring,
    List<Stmt> body,
    List<Expr.Name> assigned,
    int start,
    int headEnd,
    int end) {}
