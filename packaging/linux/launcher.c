/* Runs program/start, beside it. Some file managers will run a program when it is double-clicked,
   but open a script in an editor. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <unistd.h>

int main(int count, char **arguments) {
    char self[PATH_MAX], start[PATH_MAX + 16];
    (void)count;
    if (realpath((const char *)getauxval(AT_EXECFN), self) == NULL) {
        perror("Parlour Compendium cannot find its own folder");
        return 1;
    }
    setenv("COMPENDIUM_LAUNCHER", self, 1);
    *strrchr(self, '/') = '\0';
    snprintf(start, sizeof start, "%s/program/start", self);
    execv(start, arguments);
    perror("Unpack the whole download, and keep this beside its folder \"program\"");
    return 1;
}
