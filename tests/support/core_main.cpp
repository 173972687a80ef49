#include "suite.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return stepscope::test::runSuite(argc, argv);
}
